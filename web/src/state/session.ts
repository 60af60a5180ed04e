import { batch, effect, signal, untracked, type Signal } from '@preact/signals';
import { decodeLink, decodePack, read } from '../engine/quick';
import type { Pack, Puzzle, Sheet } from '../engine/types';
import { carry, carrySoon, HUNT_FRAGMENT } from './address';
import { Collection } from './collection';
import { Draft, soleBoard } from './draft';
import { tell } from './language';
import { Maker } from './maker';
import { MirrorGame } from './mirrorGame';
import { complain, notice } from './notice';
import { levelOf, packAt } from './pack';
import { fromSaved, keepAsLatest, latestPuzzle, latestState, type PageState, type View } from './pageState';
import { Submission } from './submission';
import { TiltGame } from './tiltGame';

export type Game = TiltGame | MirrorGame;

const GAMES: Record<Puzzle, new (board: Sheet) => Game> = { tilt: TiltGame, mirror: MirrorGame };
export const gameOn = (board: Sheet) => new GAMES[board.puzzle](board);

/** The page's state, and the ways from one state to the next. Each of those makes a history entry. */
export class Session {
  readonly collection = new Collection();
  readonly maker = new Maker((board) => this.play(board));
  readonly submission = new Submission();
  readonly view: Signal<View>;
  readonly game: Signal<Game>;
  readonly draft: Signal<Draft>;
  readonly pack = signal<Pack | null>(null);

  constructor() {
    const first = this.requested(this.latest(latestPuzzle()));
    this.view = signal(first.view);
    this.game = signal(gameOn(this.boardOf(first)));
    this.draft = signal(first.draft);
    this.arrive(first);
    addEventListener('popstate', () => this.arrive(this.requested(this.state)));

    effect(() => {
      if (this.view.value !== 'edit') return;
      const board = this.boardOf({ view: 'edit', board: untracked(() => this.board), draft: this.draft.value });
      untracked(() => {
        this.adopt(board);
        carrySoon(this.state);
      });
    });
    effect(() => keepAsLatest(this.state));
    effect(() => {
      const game = this.game.value;
      const isLevel = this.collection.indexOf(game.board) >= 0 || levelOf(this.pack.value, game.board) >= 0;
      if (isLevel && game.isWon.value) untracked(() => this.collection.markSolved(game.board));
    });
  }

  get board(): Sheet {
    return this.game.value.board;
  }

  show(view: View): void {
    if (view !== this.view.value) this.go({ ...this.state, view });
  }

  /** A game that was left unfinished on this board goes on. */
  play(board: Sheet): void {
    this.go(playing(board, this.state));
    this.restartIfWon();
  }

  /** Opens a pasted link to a pack. */
  openPack(fragment: string): void {
    const link = decodePack(fragment);
    if ('Err' in link) complain(() => tell(link.Err));
    else if (link.Ok) this.go(this.resumed(link.Ok, this.state));
  }

  /** The next level of the pack or of the gallery, another board of the same order, or else a choice. */
  playNext(): void {
    const level = levelOf(this.pack.value, this.board);
    if (level >= 0) {
      // Moving on is all that can be done with an impossible level.
      if (this.game.value.answer.result?.fewest === null) this.collection.markSolved(this.board);
      const next = this.pack.value?.levels[level + 1];
      if (next) this.play(next.board);
      else this.show('gallery');
      return;
    }
    const index = this.collection.indexOf(this.board);
    const next = index >= 0 && this.collection.of(this.board.puzzle)[index + 1];
    const order = this.maker.orderOf(this.board);
    if (next) this.play(next.board);
    else this.show('new');
    if (!next && order) this.maker.makeAnother(order);
  }

  switchTo(puzzle: Puzzle): void {
    if (puzzle === this.board.puzzle) return;
    const { board, draft } = this.latest(puzzle);
    // Typing may have turned that draft into one of the other puzzle.
    this.go({ ...this.state, board, draft: draft.puzzle === puzzle ? draft : draft.followedByCells(board) });
  }

  /** Opens pasted or dropped text in the editor. */
  edit(text: string): void {
    this.go({ ...this.state, view: 'edit', draft: this.draft.value.followedByText(text) });
  }

  /** Opens a pasted or dropped program for a hunt. */
  submit(source: string): void {
    this.submission.replace(source);
    this.show('hunt');
  }

  /** Leaves the editor's text behind for the cells that it shows. */
  editCells(): void {
    const draft = this.draft.value;
    this.go({ ...this.state, draft: draft.followedByCells(draft.version.value.canvas) });
  }

  private get state(): PageState {
    return { view: this.view.value, board: this.board, draft: this.draft.value, pack: this.pack.value };
  }

  private latest(puzzle: Puzzle): PageState {
    return latestState(puzzle) ?? playing(this.collection.opening(puzzle));
  }

  /** In the editor it is the draft's, and while the draft is no board, the last one of its puzzle. */
  private boardOf({ view, board, draft }: Omit<PageState, 'pack'>): Sheet {
    if (view !== 'edit') return board;
    return draft.reading.value.board ?? (draft.puzzle === board.puzzle ? board : this.latest(draft.puzzle).board);
  }

  /** What the history entry holds, or else what the address links to. */
  private requested(before: PageState): PageState {
    const pack = packAt(location.hash);
    return fromSaved(history.state) ?? (pack ? this.resumed(pack, before) : linkedState(before));
  }

  /** A pack opens at its first level that is not solved, or else at the list of its levels. */
  private resumed(pack: Pack, before: PageState): PageState {
    const level = pack.levels.find(({ board }) => !this.collection.isSolved(board));
    return level ? { ...playing(level.board, before), pack } : { ...before, view: 'gallery', pack };
  }

  private go(state: PageState): void {
    this.enter(state);
    carry(this.state, 'pushState');
    scrollTo(0, 0);
  }

  /** The browser has loaded the page, gone back or forward, or followed a link. */
  private arrive(state: PageState): void {
    const links = [decodeLink(location.hash), decodePack(location.hash)];
    this.enter(state);
    for (const link of links) {
      if ('Err' in link) complain(() => tell(link.Err));
      else if (link.Ok !== null && history.state === null) this.restartIfWon();
    }
    carry(this.state, 'replaceState');
  }

  private enter(state: PageState): void {
    batch(() => {
      this.maker.cancel();
      notice.value = null;
      this.adopt(this.boardOf(state));
      this.view.value = state.view;
      this.draft.value = state.draft;
      this.pack.value = state.pack;
    });
  }

  private adopt(board: Sheet): void {
    if (board.text === this.board.text) return;
    this.game.value.dispose();
    this.game.value = gameOn(board);
  }

  private restartIfWon(): void {
    if (this.game.value.isWon.value) this.game.value.restart();
  }
}

const playing = (board: Sheet, before?: PageState): PageState => ({
  view: 'play',
  board,
  draft: before?.draft.followedByBoard(board) ?? Draft.of(board),
  pack: before?.pack ?? null,
});

function linkedState(before: PageState): PageState {
  if (location.hash === HUNT_FRAGMENT) return { ...before, view: 'hunt' };
  const link = decodeLink(location.hash);
  if ('Err' in link || link.Ok === null) return before;
  const board = soleBoard(read(link.Ok, 0, 'mirror'));
  // Anything but one clean board opens in the editor, which can say what is the matter.
  return board ? playing(board, before) : { ...before, view: 'edit', draft: before.draft.followedByText(link.Ok) };
}
