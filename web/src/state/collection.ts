import { signal } from '@preact/signals';
import { gallery } from '../engine/quick';
import type { Exhibit, Puzzle, Sheet } from '../engine/types';
import { recall, remember } from './storage';

/** Judge text has no semicolon. */
const SEPARATOR = ';';

/** The gallery, and how far the player has come in it. */
export class Collection {
  private readonly exhibits = gallery();
  private readonly solved = signal(new Set(recall('solved')?.split(SEPARATOR)));

  of(puzzle: Puzzle): Exhibit[] {
    return this.exhibits.filter(({ board }) => board.puzzle === puzzle);
  }

  /** The board's place among those of its puzzle, or -1. */
  indexOf(board: Sheet): number {
    return this.of(board.puzzle).findIndex((exhibit) => exhibit.board.text === board.text);
  }

  isSolved(board: Sheet): boolean {
    return this.solved.value.has(board.text);
  }

  markSolved(board: Sheet): void {
    if (this.indexOf(board) < 0) return;
    this.solved.value = new Set(this.solved.value).add(board.text);
    remember('solved', [...this.solved.value].join(SEPARATOR));
  }

  /** Where a visit begins: the gentlest board that is still to be solved. */
  opening(puzzle: Puzzle): Sheet {
    const exhibits = this.of(puzzle);
    const exhibit = exhibits.find(({ board, fewest }) => fewest !== null && !this.isSolved(board)) ?? exhibits[0];
    if (!exhibit) throw new Error(`the gallery has no ${puzzle} board`);
    return exhibit.board;
  }
}
