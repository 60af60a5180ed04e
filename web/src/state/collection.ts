import { signal, type Signal } from '@preact/signals';
import { gallery } from '../engine/quick';
import type { Exhibit, Puzzle, Sheet } from '../engine/types';
import { recall, remember, watch } from './storage';

/** Judge text has no semicolon. */
const SEPARATOR = ';';

/** Boards that have earned a mark, which all tabs share. */
class Marks {
  private readonly texts: Signal<Set<string>>;

  constructor(private readonly name: string) {
    this.texts = signal(this.stored());
    watch(name, (value) => value !== null && this.merge([]));
  }

  has(board: Sheet): boolean {
    return this.texts.value.has(board.text);
  }

  add(board: Sheet): void {
    this.merge([board.text]);
  }

  private stored(): Set<string> {
    return new Set(recall(this.name)?.split(SEPARATOR));
  }

  /** Marks are only ever added. A tab of release 0.1.0 writes just those that it knows, so the rest are put back. */
  private merge(marks: string[]): void {
    const stored = this.stored();
    this.texts.value = new Set([...stored, ...this.texts.value, ...marks]);
    if (this.texts.value.size > stored.size) remember(this.name, [...this.texts.value].join(SEPARATOR));
  }
}

/** The gallery, and how far the player has come in it and in packs. */
export class Collection {
  private readonly exhibits = gallery();
  readonly solved = new Marks('solved');
  /** Won in the fewest moves, without a hint. */
  readonly perfect = new Marks('perfect');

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

  /** The first board after number `index` that is not solved, or else the first before it. */
  nextOf(boards: Sheet[], index: number): Sheet | undefined {
    return [...boards.slice(index + 1), ...boards.slice(0, Math.max(index, 0))].find(
      (board) => !this.solved.has(board),
    );
  }

  /** Where a visit begins: the gentlest board that is still to be solved. */
  opening(puzzle: Puzzle): Sheet {
    const exhibits = this.of(puzzle);
    const exhibit = exhibits.find(({ board, fewest }) => fewest !== null && !this.solved.has(board)) ?? exhibits[0];
    if (!exhibit) throw new Error(`the gallery has no ${puzzle} board`);
    return exhibit.board;
  }
}
