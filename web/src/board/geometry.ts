// Boards are drawn in the units of the command line's pictures, with the origin at the first cell's corner.

import type { Rows, Spot } from '../engine/types';

export const CELL = 40;

export const middle = (index: number) => CELL * (index + 0.5);

export const placed = ([row, col]: Spot) => `translate(${middle(col)} ${middle(row)})`;

export const spotKey = ([row, col]: Spot) => `${row},${col}`;

/** A cell as prose names it: counted from 1. */
export const spotName = ([row, col]: Spot) => `(${row + 1},${col + 1})`;

export const widthOf = (rows: Rows) => rows[0]?.length ?? 0;

export const symbolAt = (rows: Rows, [row, col]: Spot) => rows[row]?.[col];

/** The cells that hold one of `symbols`, in reading order. */
export function spotsOf(rows: Rows, symbols: string): Spot[] {
  return rows.flatMap((line, row) =>
    Array.from(line).flatMap((symbol, col): Spot[] => (symbols.includes(symbol) ? [[row, col]] : [])),
  );
}

/** The cell under a pointer, which may be off the board. */
export function spotUnder(svg: SVGSVGElement, event: PointerEvent): Spot {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [Math.floor(y / CELL), Math.floor(x / CELL)];
}

/** Whether there is an outer wall with something inside it. */
export const isFramed = (rows: Rows) =>
  rows.length > 2 &&
  widthOf(rows) > 2 &&
  rows.every((line, row) => (row === 0 || row === rows.length - 1 ? /^#+$/ : /^#.*#$/).test(line));
