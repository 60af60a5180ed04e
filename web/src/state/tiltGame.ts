import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { tiltPosition } from '../engine/quick';
import { Search } from '../engine/search';
import type { Dir, Sheet, TiltAnswer } from '../engine/types';
import { MoveLog } from './moveLog';
import { isOneOf } from './shapes';
import { prefersStillness } from './theme';

/** What a search found from the position after the moves `from`: a shortest way to win, or that there is none. */
interface Finding {
  from: string;
  rest: string | null;
}

/** A tilt board in play. Moves are strings of letters, which the engine replays. */
export class TiltGame {
  readonly puzzle = 'tilt';
  readonly answer: Search<TiltAnswer>;
  readonly log: MoveLog<Dir>;
  readonly moves = computed(() => this.log.moves.value.join(''));
  readonly count = computed(() => this.moves.value.length);
  readonly position = computed(() => tiltPosition(this.board, this.moves.value));
  readonly isWon = computed(() => this.board.isDrawn && this.position.value.status === 'won');
  /** Won in the fewest moves, without help. */
  readonly isPerfect = computed(
    () => this.isWon.value && this.count.value === this.answer.result?.fewest && !this.log.isAided.value,
  );
  readonly wantsHint = signal(false);
  /** How many tilts of the solution are shown, while it is being played back. */
  readonly playback = signal<number | null>(null);
  readonly isAutoplaying = signal(false);
  /** The search from the present position, if one was needed. */
  readonly lookahead = signal<Search<string | null> | null>(null);
  private readonly findings = signal<Finding[]>([]);
  private readonly stopLookingAhead: () => void;

  /** A shortest way to win from here; `null` if there is none, and `undefined` while that is not known. */
  readonly rest = computed(() => {
    const moves = this.moves.value;
    for (const { from, rest } of this.findings.value) {
      if (!moves.startsWith(from)) continue;
      if (rest === null) return null;
      if ((from + rest).startsWith(moves)) return (from + rest).slice(moves.length);
    }
    return undefined;
  });

  constructor(
    readonly board: Sheet,
    readonly limit: number | null,
  ) {
    this.log = new MoveLog(board, isOneOf<Dir>(['L', 'R', 'U', 'D']));
    this.answer = Search.of({ kind: 'solveTilt', board: board.text }, ({ fewest, moves }) =>
      this.learn('', fewest === null ? null : moves),
    );
    this.stopLookingAhead = effect(() => {
      const isNeeded = this.findings.value.length > 0 && this.rest.value === undefined;
      const search = isNeeded && this.position.value.status === 'playing' ? this.lookAhead(this.moves.value) : null;
      this.lookahead.value = search;
      return () => search?.stop();
    });
  }

  /** A tilt that changes nothing is not counted. */
  tilt(dir: Dir): void {
    const next = tiltPosition(this.board, this.moves.value + dir);
    if (JSON.stringify(next) !== JSON.stringify(this.position.value)) this.change(() => this.log.add(dir));
  }

  /** Goes to where these moves lead from the start. Each counts, even if it changes nothing. */
  follow(moves: string): void {
    this.change(() => {
      if (!moves.startsWith(this.moves.value)) this.log.restart();
      for (const dir of moves.slice(this.moves.value.length)) this.log.add(dir as Dir);
    });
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

  /** It takes up again the search that it needs, if that was stopped. */
  hint(): void {
    (this.lookahead.value ?? this.answer).resume();
    this.playback.value = null;
    this.wantsHint.value = true;
    this.log.setAided(true);
  }

  /** An impossible board may have no moves to play back, and then this shows only the reason. */
  togglePlayback(): void {
    this.log.setAided(true);
    this.isAutoplaying.value = !prefersStillness();
    this.playback.value = this.playback.value === null && this.answer.result ? 0 : null;
  }

  /** Shows the solution after this many tilts, and stays there. */
  seek(step: number): void {
    this.isAutoplaying.value = false;
    this.playback.value = Math.max(0, Math.min(step, this.answer.result?.moves.length ?? 0));
  }

  dispose(): void {
    this.answer.stop();
    this.stopLookingAhead();
  }

  private change(changeLog: () => void): void {
    batch(() => {
      changeLog();
      this.wantsHint.value = false;
      this.playback.value = null;
    });
  }

  private lookAhead(moves: string): Search<string | null> {
    const job = { kind: 'finishTilt', board: this.board.text, moves } as const;
    return untracked(() => Search.of(job, (rest) => this.learn(moves, rest)));
  }

  private learn(from: string, rest: string | null): void {
    this.findings.value = [...this.findings.value, { from, rest }];
  }
}
