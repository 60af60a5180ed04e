import { batch, effect, signal, untracked, type Signal } from '@preact/signals';
import { decodeLink, decodePack, read } from '../engine/quick';
import type { Pack, Puzzle, Sheet } from '../engine/types';
import { carry, carrySoon, HUNT_FRAGMENT, openedBare } from './address';
import { Collection } from './collection';
import { Draft } from './draft';
import { say, tell } from './language';
import { Maker } from './maker';
import { MirrorGame } from './mirrorGame';
import { complain, notice } from './notice';
import { levelOf, packAt, textOf } from './pack';
import { fromSaved, keepAsLatest, latestPuzzle, latestState, latestView, type PageState, type View } from './pageState';
import { newest, shelve, unshelve, type Work } from './shelf';
import { Submission } from './submission';
import { TiltGame } from './tiltGame';
import { soleBoard } from './version';

export type Game = TiltGame | MirrorGame;

/** `limit` is the most tilts that a judge's problem allows. */
export const gameOn = (board: Sheet, limit: number | null = null): Game =>
  board.puzzle === 'tilt' ? new TiltGame(board, limit) : new MirrorGame(board);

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
    const first = this.requested(latestState(latestPuzzle()) ?? this.firstOfTab());
    if (location.hash === '') openedBare(first.board);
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
    effect(() => this.record(this.game.value));
  }

  get board(): Sheet {
    return this.game.value.board;
  }

  show(view: View): void {
    const { draft, pack, board, view: before } = this.state;
    const level = levelOf(pack, board);
    if (view === before) return;
    if (view === 'play' && before === 'edit' && !draft.reading.value.board) complain(() => say('play-unfinished'));
    else if (view === 'edit' && pack && level >= 0 && draft.isUntouched)
      this.go({ ...this.state, view, draft: draft.followedByText(textOf(pack), level) });
    else this.go({ ...this.state, view });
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

  /** The next unsolved level of the pack or of the gallery, another board of the same order, or else a choice. */
  playNext(): void {
    const { board, collection } = this;
    const [level, index] = [levelOf(this.pack.value, board), collection.indexOf(board)];
    const isLevel = level >= 0 || index >= 0;
    // Moving on is all that can be done with an impossible level.
    if (isLevel && this.game.value.answer.result?.fewest === null) collection.solved.add(board);
    const levels = (level >= 0 ? this.pack.value?.levels : isLevel ? collection.of(board.puzzle) : []) ?? [];
    const boards = levels.map((each) => each.board);
    const [next, order] = [collection.nextOf(boards, level >= 0 ? level : index), this.maker.orderOf(board)];
    if (next) this.play(next);
    else this.show(level >= 0 ? 'gallery' : 'new');
    if (!next && level < 0 && order) this.maker.makeAnother(order);
  }

  switchTo(puzzle: Puzzle): void {
    if (puzzle === this.board.puzzle) return;
    const { board, draft } = this.latest(puzzle);
    // Typing may have turned that draft into one of the other puzzle.
    this.go({ ...this.state, board, draft: draft.puzzle === puzzle ? draft : draft.followedByCells(board) });
  }

  /** Opens pasted or dropped text in the editor. */
  edit(text: string): void {
    this.go({ ...this.state, view: 'edit', draft: this.draft.value.followedByText(text).shelve() });
  }

  /** Opens a pasted or dropped program for a hunt. */
  submit(source: string, from?: Work): void {
    this.submission.replace(source, from);
    this.show('hunt');
  }

  /** Goes on with something from the shelf. */
  resume(work: Work): void {
    const { board } = read(work.text, 0, 'mirror');
    if (work.kind === 'draft') this.go({ ...this.state, view: 'edit', draft: this.draft.value.followedByWork(work) });
    else if (work.kind === 'game' && board) this.play(board);
    else if (work.kind === 'program') this.submit(work.text, work);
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

  /** A new tab opens the drawing or the program that was last on show, and otherwise the next puzzle to solve. */
  private firstOfTab(): PageState {
    const [state, view, work] = [this.latest(latestPuzzle()), latestView(), newest('draft')];
    if (view === 'edit' && work) return { ...state, view, draft: state.draft.followedByWork(work) };
    return view === 'hunt' ? { ...state, view } : state;
  }

  /** Marks a level that is won, and keeps a game that is under way on the shelf. */
  private record(game: Game): void {
    const { board, isWon, isPerfect, count } = game;
    const isLevel = this.collection.indexOf(board) >= 0 || levelOf(this.pack.value, board) >= 0;
    const [hasWon, hasExcelled, hasBegun] = [isWon.value, isPerfect.value, count.value > 0];
    untracked(() => {
      if (isLevel && hasWon) this.collection.solved.add(board);
      if (isLevel && hasExcelled) this.collection.perfect.add(board);
      if (hasBegun && !hasWon) shelve(board.text, 'game', board.text);
      else if (game.log.canUndo.value) unshelve('game', board.text);
    });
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
    const level = pack.levels.find(({ board }) => !this.collection.solved.has(board));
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
    const game = this.game.value;
    if (!game.isWon.value) return;
    game.restart();
    game.log.setAided(false);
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
