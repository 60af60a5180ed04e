// Changes to a rectangle of cells. Whether the result is a board is for the engine to say.

import { isFramed, spotsOf, symbolAt, widthOf } from './geometry';
import { split, TARGET_SYMBOLS, withoutTargets } from './targets';
import type { Rows, Spot } from '../engine/types';

export function judgeText(rows: Rows): string {
  const targets = spotsOf(rows, TARGET_SYMBOLS).map(([row, col]) => {
    const [, kind] = split(symbolAt(rows, [row, col]) ?? '');
    return `target ${row + 1},${col + 1}${kind === 'any' ? '' : ` ${kind ?? ''}`}`;
  });
  return `${[`${rows.length} ${widthOf(rows)}`, ...withoutTargets(rows), ...targets].join('\n')}\n`;
}

/** A board has holes or targets, so painting either takes the others away. */
export function painted(rows: Rows, [row, col]: Spot, symbol: string): Rows {
  const rest =
    symbol === 'O' ? withoutTargets(rows) : split(symbol)[1] ? rows.map((line) => line.replaceAll('O', '.')) : rows;
  return rest.map((line, index) => (index === row ? line.slice(0, col) + symbol + line.slice(col + 1) : line));
}

const cropped = (rows: Rows, height: number, width: number): Rows =>
  Array.from({ length: height }, (_, row) => (rows[row] ?? '').slice(0, width).padEnd(width, '.'));

function framed(inside: Rows): Rows {
  const edge = '#'.repeat(widthOf(inside) + 2);
  return [edge, ...inside.map((line) => `#${line}#`), edge];
}

/** Grows and shrinks at the bottom and the right, inside the outer wall if there is one. */
export function resized(rows: Rows, height: number, width: number): Rows {
  if (!isFramed(rows) || Math.min(height, width) < 3) return cropped(rows, height, width);
  const inside = rows.slice(1, -1).map((line) => line.slice(1, -1));
  return framed(cropped(inside, height - 2, width - 2));
}

/** Bare floor, inside the outer wall if there is one. */
export function cleared(rows: Rows): Rows {
  const [height, width] = [rows.length, widthOf(rows)];
  return isFramed(rows) ? framed(cropped([], height - 2, width - 2)) : cropped([], height, width);
}

/** The cells of a stroke from one cell to another, which a quick pointer skips. */
export function between([fromRow, fromCol]: Spot, [row, col]: Spot): Spot[] {
  const steps = Math.max(Math.abs(row - fromRow), Math.abs(col - fromCol));
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(fromRow, row, step), along(fromCol, col, step)]);
}
