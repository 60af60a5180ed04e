// One state of the editor: its text, and the cells that are shown for it.

import { widthOf } from '../board/geometry';
import { ALL_PUZZLES } from '../board/puzzles';
import { judgeText } from '../board/rows';
import { KINDS, withTargets } from '../board/targets';
import { decodeLink, limits, read } from '../engine/quick';
import type { Puzzle, Reading, Rows, Sheet } from '../engine/types';
import { hasFields, isCount, isListOf, isOneOf, isString } from './shapes';

export interface Canvas {
  puzzle: Puzzle;
  rows: Rows;
  isDrawn: boolean;
}

export interface Version {
  text: string;
  /** Which board of the text is meant, from 0. Those with an error count too. */
  index: number;
  /** The cells to paint on: the text's own if it is a board, and otherwise the last that were shown. */
  canvas: Canvas;
}

/** Where in a text a board stands. */
export type Span = readonly [start: number, end: number];

const isRectangle = (rows: unknown): rows is Rows =>
  isListOf(isString)(rows) && widthOf(rows) > 0 && rows.every((row) => row.length === widthOf(rows));
const isCanvas = hasFields<Canvas>({
  puzzle: isOneOf(ALL_PUZZLES),
  rows: isRectangle,
  isDrawn: isOneOf([true, false]),
});
export const isVersion = hasFields<Version>({ text: isString, index: isCount, canvas: isCanvas });

export const canvasOf = (board: Sheet): Canvas => ({
  puzzle: board.puzzle,
  rows: withTargets(board),
  isDrawn: board.isDrawn,
});
export const versionOf = (cells: Canvas | Sheet): Version =>
  'text' in cells
    ? { text: cells.text, index: 0, canvas: canvasOf(cells) }
    : { text: judgeText(cells.rows), index: 0, canvas: cells };

/** The board, if the text is exactly one and the reader has nothing to say about it. */
export const soleBoard = ({ board, count, warnings }: Reading) => (count === 1 && warnings.length === 0 ? board : null);

/** The text that a link carries, if `text` has such a link and no board of its own. Otherwise `text`. */
export function unlinked(text: string): string {
  const fragment = /#(?:[^\s#]*&)?board=[^\s)>"']+/.exec(text)?.[0];
  if (!fragment || read(text, 0, 'mirror').sound > 0) return text;
  const link = decodeLink(fragment);
  return 'Ok' in link ? (link.Ok ?? text) : text;
}

export const offsetOf = (text: string, line: number) =>
  text.split('\n', line - 1).reduce((length, above) => length + above.length + 1, 0);

/** The cells of a drawing that is no board yet: the error is at its size line, and the text is as painting writes it. */
export function drawingAt(text: string, { error }: Reading): { rows: Rows; span: Span } | undefined {
  const start = offsetOf(text, error?.place?.line ?? 1);
  const [drawn, height = '', cells = '', targets = ''] =
    /^(\d+) \d+\n((?:[#.ORBVH/\\]+\n)+)((?:target \d+,\d+(?: red| blue)?\n)*)/.exec(text.slice(start)) ?? [];
  const rows = cells.split('\n').slice(0, -1);
  if (!drawn || !isRectangle(rows) || rows.length !== Number(height)) return undefined;
  const marks = Array.from(targets.matchAll(/(\d+),(\d+) ?(\w*)/g), ([, row, col, kind]) => ({
    row: Number(row) - 1,
    col: Number(col) - 1,
    kind: KINDS.find((each) => each === kind) ?? 'any',
  }));
  const marked = withTargets({ rows, targets: marks });
  return judgeText(marked) === drawn ? { rows: marked, span: [start, start + drawn.length] } : undefined;
}

/** The version of a text that has just changed. After typing it shows the first error, lest an answer hide it. */
export function settled({ text, index, canvas }: Version, showsError = true): Version {
  let reading = read(text, index, canvas.puzzle);
  index = Math.min(index, reading.count - 1);
  if (showsError && reading.board && reading.firstFaulty !== null) {
    index = reading.firstFaulty;
    reading = read(text, index, canvas.puzzle);
  }
  if (reading.board) return { text, index, canvas: canvasOf(reading.board) };
  const rows = drawingAt(text, reading)?.rows;
  const isTilt = rows && !/[VH/\\]/.test(rows.join('')) && Math.max(rows.length, widthOf(rows)) <= limits().drawnSide;
  return { text, index, canvas: isTilt ? { puzzle: 'tilt', rows, isDrawn: true } : canvas };
}
