import { batch, signal, type Signal } from '@preact/signals';
import { Search } from '../engine/search';
import type { Order, Puzzle, Sheet } from '../engine/types';
import { freshSeed, isOrder, isSeed, LEVELS, orderFor } from './orders';
import { kept, keptSignal, share } from './tabStore';

/** As long as `carom generate` looks for a board. */
export const PATIENCE_SECONDS = 30;

const formOf = (puzzle: Puzzle) =>
  keptSignal(`form.${puzzle}`, isOrder, { ...orderFor(puzzle, LEVELS[2]), seed: freshSeed() });

/** Makes one new puzzle at a time, and remembers what each was made from. */
export class Maker {
  /** Every order goes through its puzzle's form, so that the form and the search never disagree. */
  readonly forms: Readonly<Record<Puzzle, Signal<Order>>> = { tilt: formOf('tilt'), mirror: formOf('mirror') };
  readonly search = signal<Search<Sheet> | null>(null);
  readonly isTimedOut = signal(false);
  private deadline: number | undefined;

  constructor(private readonly onBoard: (board: Sheet) => void) {}

  /** Changes the form. What was said of the old order does not hold for the new one. */
  revise(order: Order): void {
    this.forms[order.puzzle].value = order;
    if (this.isTimedOut.value || this.search.value?.state.value.phase === 'refused') this.cancel();
  }

  make(order: Order): void {
    batch(() => {
      this.cancel();
      this.revise(order);
      if (!isSeed(order.seed)) return;
      this.search.value = Search.of({ kind: 'generate', order }, (board) => {
        share(`order.${board.text}`, order);
        this.onBoard(board);
      });
      this.deadline = setTimeout(() => this.timeOut(), 1000 * PATIENCE_SECONDS);
    });
  }

  makeAnother(order: Omit<Order, 'seed'>): void {
    this.make({ ...order, seed: freshSeed() });
  }

  cancel(): void {
    clearTimeout(this.deadline);
    this.search.value?.stop();
    this.search.value = null;
    this.isTimedOut.value = false;
  }

  orderOf(board: Sheet): Order | undefined {
    return kept(`order.${board.text}`, isOrder);
  }

  private timeOut(): void {
    if (this.search.value?.state.value.phase !== 'running') return;
    this.cancel();
    this.isTimedOut.value = true;
  }
}
