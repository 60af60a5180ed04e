import { computed, signal, type Signal } from '@preact/signals';
import type { Sheet } from '../engine/types';
import { isBoolean, isListOf } from './shapes';
import { kept, share } from './tabStore';

/** A restart is logged like a move, so that it can be undone like one. */
const RESTART = null;

type Entry<Move> = Move | typeof RESTART;

/** What the player has done on a board. */
export class MoveLog<Move> {
  private readonly name: string;
  private readonly done: Signal<Entry<Move>[]>;
  private undone: Entry<Move>[] = [];

  /** The moves since the last restart. */
  readonly moves = computed(() => this.done.value.slice(this.done.value.lastIndexOf(RESTART) + 1) as Move[]);
  readonly canUndo = computed(() => this.done.value.length > 0);

  /** Whether a hint, the solution or an algorithm has been shown. A restart does not undo that. */
  readonly isAided: Signal<boolean>;

  constructor(board: Sheet, isMove: (value: unknown) => value is Move) {
    const isEntry = (value: unknown): value is Entry<Move> => value === RESTART || isMove(value);
    this.name = `game.${board.text}`;
    this.done = signal(kept(this.name, isListOf(isEntry)) ?? []);
    this.isAided = signal(kept(`aided.${this.name}`, isBoolean) ?? false);
  }

  setAided(isAided: boolean): void {
    this.isAided.value = isAided;
    share(`aided.${this.name}`, isAided);
  }

  add(entry: Entry<Move>): void {
    this.undone = [];
    this.become([...this.done.value, entry]);
  }

  restart(): void {
    if (this.moves.value.length > 0) this.add(RESTART);
  }

  undo(): void {
    this.undone.push(...this.done.value.slice(-1));
    this.become(this.done.value.slice(0, -1));
  }

  redo(): void {
    this.become([...this.done.value, ...this.undone.splice(-1)]);
  }

  private become(done: Entry<Move>[]): void {
    this.done.value = done;
    share(this.name, done);
  }
}
