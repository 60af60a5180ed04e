// What the page and its worker say to each other, after the first message, which is the engine's code.

import type { HuntRequest, MirrorAnswer, Order, Outcome, Prose, Script, Sheet, TiltAnswer } from './types';

export type Job =
  | { kind: 'solveTilt'; board: string }
  | { kind: 'finishTilt'; board: string; moves: string }
  | { kind: 'solveMirror'; board: string }
  | { kind: 'lesson'; board: string; method: string; opened: number[] }
  | { kind: 'generate'; order: Order }
  | { kind: 'picture'; board: string; hasAnswer: boolean; isStill: boolean };

/** A hunt lives in its worker from one job to the next. */
export type HuntJob =
  { kind: 'startHunt'; request: HuntRequest } | { kind: 'stepHunt'; outcome: Outcome; elapsedMs: number };

export interface Results {
  solveTilt: TiltAnswer;
  finishTilt: string | null;
  solveMirror: MirrorAnswer;
  lesson: Prose<Script>;
  generate: Sheet;
  picture: string;
}

export type Report =
  { kind: 'progress'; ruledOut: number } | { kind: 'reply'; json: string; memoryBytes: number } | { kind: 'crash' };
