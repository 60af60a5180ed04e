// The engine's calls that take time in proportion to their input, and so may run on the page's own thread.

import * as engine from 'carom-engine';
import type { Diagram, Exhibit, Limits, Pack, Position, Puzzle, Reading, Refusable, Sheet, Spot } from './types';

export { encodeLink } from 'carom-engine';

export const limits = () => JSON.parse(engine.limits()) as Limits;

/** Enough of a text for the engine to see that it is too long, without copying all of it there. */
const clipped = (text: string) => text.slice(0, limits().inputBytes + 2);

export const decodeLink = (fragment: string) =>
  JSON.parse(engine.decodeLink(clipped(fragment))) as Refusable<string | null>;

export const decodePack = (fragment: string) =>
  JSON.parse(engine.decodePack(clipped(fragment))) as Refusable<Pack | null>;

export const packText = (text: string) => JSON.parse(engine.packText(clipped(text))) as Refusable<string>;

export const read = (text: string, wanted: number, fallback: Puzzle) =>
  JSON.parse(engine.read(clipped(text), wanted, fallback)) as Reading;

export const gallery = () => JSON.parse(engine.gallery()) as Exhibit[];

export const problems = () => JSON.parse(engine.problems()) as [problem: string, puzzle: Puzzle][];

export const tiltPosition = (board: Sheet, moves: string) =>
  JSON.parse(engine.tiltPosition(board.text, moves)) as Position;

export const mirrorDiagram = (board: Sheet, rotated: readonly Spot[]) =>
  JSON.parse(engine.mirrorDiagram(board.text, JSON.stringify(rotated))) as Diagram;

export const mirrorHint = (board: Sheet, rotated: readonly Spot[]) =>
  JSON.parse(engine.mirrorHint(board.text, JSON.stringify(rotated))) as Spot | null;
