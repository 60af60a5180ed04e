// A target lies under whatever stands on its cell. For drawing and painting, each such pair is one symbol.

import type { Rows, Sheet, TargetKind } from '../engine/types';

/** The brush that paints targets. */
export const TARGET = 'X';

export const KINDS: readonly TargetKind[] = ['any', 'red', 'blue'];

const PIECES = '.RB';
/** For each kind, the symbols of a target under those pieces. */
const PAIRS: Readonly<Record<TargetKind, string>> = { any: 'xyz', red: 'rst', blue: 'bcd' };

export const TARGET_SYMBOLS = Object.values(PAIRS).join('');

export function split(symbol: string): [piece: string, kind: TargetKind | undefined] {
  const kind = KINDS.find((each) => PAIRS[each].includes(symbol));
  return [kind ? PIECES.charAt(PAIRS[kind].indexOf(symbol)) : symbol, kind];
}

/** A target takes the place of a wall or a hole. */
export const joined = (piece: string, kind: TargetKind | undefined) =>
  kind ? PAIRS[kind].charAt(Math.max(0, PIECES.indexOf(piece))) : piece;

export function withTargets({ rows, targets }: { rows: Rows; targets: Sheet['targets'] }): Rows {
  const marked = [...rows];
  for (const { row, col, kind } of targets) {
    const line = marked[row] ?? '';
    marked[row] = line.slice(0, col) + joined(line.charAt(col), kind) + line.slice(col + 1);
  }
  return marked;
}

export const withoutTargets = (rows: Rows): Rows =>
  rows.map((line) => line.replace(/[a-z]/g, (pair) => split(pair)[0]));
