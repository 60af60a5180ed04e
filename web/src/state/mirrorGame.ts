import { batch, computed, signal } from '@preact/signals';
import { spotKey, symbolAt } from '../board/geometry';
import { mirrorDiagram, mirrorHint } from '../engine/quick';
import { Search } from '../engine/search';
import type { MirrorAnswer, Sheet, Spot } from '../engine/types';
import { MoveLog } from './moveLog';
import { isCount, isListOf } from './shapes';

const isSpot = (value: unknown): value is Spot => isListOf(isCount)(value) && value.length === 2;

/** A mirror board in play. */
export class MirrorGame {
  readonly puzzle = 'mirror';
  readonly answer: Search<MirrorAnswer>;
  readonly log: MoveLog<Spot>;
  readonly hinted = signal<Spot | null>(null);
  readonly showsGroups = signal(false);
  /** Whether the board shows the solution or the proof in place of the player's position. */
  readonly isRevealed = signal(false);
  /** The step of the proof that stands out. */
  readonly proofStep = signal<number | null>(null);

  /** The gargoyles that were turned an odd number of times: turning one back takes the rotation back. */
  readonly rotated = computed(() => {
    const odd = new Map<string, Spot>();
    for (const spot of this.log.moves.value) {
      if (!odd.delete(spotKey(spot))) odd.set(spotKey(spot), spot);
    }
    return [...odd.values()];
  });
  readonly count = computed(() => this.rotated.value.length);
  readonly diagram = computed(() => mirrorDiagram(this.board, this.rotated.value));
  readonly failingBeams = computed(() => this.diagram.value.rays.filter((ray) => ray.light === 'failing').length);
  readonly isWon = computed(() => this.board.isDrawn && this.failingBeams.value === 0);
  /** Won in the fewest moves, without help. */
  readonly isPerfect = computed(
    () => this.isWon.value && this.count.value === this.answer.result?.fewest && !this.log.isAided.value,
  );

  constructor(readonly board: Sheet) {
    const isGargoyle = (value: unknown): value is Spot =>
      isSpot(value) && ['V', 'H'].includes(symbolAt(board.rows, value) ?? '');
    this.log = new MoveLog(board, isGargoyle);
    this.answer = Search.of({ kind: 'solveMirror', board: board.text });
  }

  rotate(spot: Spot): void {
    this.change(() => this.log.add(spot));
  }

  undo(): void {
    this.change(() => this.log.undo());
  }

  redo(): void {
    this.change(() => this.log.redo());
  }

  restart(): void {
    this.change(() => this.log.restart());
  }

  hint(): void {
    this.answer.resume();
    this.log.setAided(true);
    this.reveal(false);
    this.hinted.value = mirrorHint(this.board, this.rotated.value);
  }

  reveal(isRevealed: boolean, proofStep: number | null = null): void {
    if (isRevealed) this.log.setAided(true);
    batch(() => {
      this.isRevealed.value = isRevealed;
      this.proofStep.value = proofStep;
      this.hinted.value = null;
    });
  }

  dispose(): void {
    this.answer.stop();
  }

  private change(changeLog: () => void): void {
    batch(() => {
      changeLog();
      this.reveal(false);
    });
  }
}
