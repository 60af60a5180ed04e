import { signal } from '@preact/signals';
import { gallery } from '../engine/quick';
import type { Exhibit, Puzzle, Sheet } from '../engine/types';
import { recall, remember, watch } from './storage';

/** Judge text has no semicolon. */
const SEPARATOR = ';';

const storedMarks = () => recall('solved')?.split(SEPARATOR) ?? [];

/** The gallery, and how far the player has come in it and in packs. */
export class Collection {
  private readonly exhibits = gallery();
  private readonly solved = signal(new Set(storedMarks()));

  constructor() {
    watch('solved', () => this.merge([]));
  }

  of(puzzle: Puzzle): Exhibit[] {
    return this.exhibits.filter(({ board }) => board.puzzle === puzzle);
  }

  /** The board's place among those of its puzzle, or -1. */
  indexOf(board: Sheet): number {
    return this.of(board.puzzle).findIndex((exhibit) => exhibit.board.text === board.text);
  }

  exhibitOf(board: Sheet): Exhibit | undefined {
    return this.of(board.puzzle)[this.indexOf(board)];
  }

  isSolved(board: Sheet): boolean {
    return this.solved.value.has(board.text);
  }

  markSolved(board: Sheet): void {
    this.merge([board.text]);
  }

  /** Where a visit begins: the gentlest board that is still to be solved. */
  opening(puzzle: Puzzle): Sheet {
    const exhibits = this.of(puzzle);
    const exhibit = exhibits.find(({ board, fewest }) => fewest !== null && !this.isSolved(board)) ?? exhibits[0];
    if (!exhibit) throw new Error(`the gallery has no ${puzzle} board`);
    return exhibit.board;
  }

  /** Marks are only ever added. A tab of release 0.1.0 writes just those that it knows, so the rest are put back. */
  private merge(marks: string[]): void {
    const stored = new Set(storedMarks());
    this.solved.value = new Set([...stored, ...this.solved.value, ...marks]);
    if (this.solved.value.size > stored.size) remember('solved', [...this.solved.value].join(SEPARATOR));
  }
}
