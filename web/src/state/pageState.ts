// What the page shows, and how that is saved in a history entry or in the tab's store.

import { ALL_PUZZLES } from '../board/puzzles';
import { read } from '../engine/quick';
import type { Pack, Puzzle, Sheet } from '../engine/types';
import { Draft } from './draft';
import { packAt } from './pack';
import { hasFields, isOneOf, isString } from './shapes';
import { keep, kept, share } from './tabStore';

const VIEWS = ['play', 'edit', 'gallery', 'new', 'hunt', 'lesson'] as const;

export type View = (typeof VIEWS)[number];

export interface PageState {
  view: View;
  board: Sheet;
  draft: Draft;
  /** The last one that was opened. It stays at hand while other boards are played. */
  pack: Pack | null;
}

/** Moves and strokes are stored apart from this, so that an old history entry finds the newest of them. */
interface SavedState {
  view: View;
  boardText: string;
  draftId: string;
  packFragment: string | undefined;
}

const isSavedState = hasFields<SavedState>({
  view: isOneOf(VIEWS),
  boardText: isString,
  draftId: isString,
  packFragment: (value) => value === undefined || isString(value),
});

/** The drafts since the page loaded, which can undo and redo more than their stored copies. */
const drafts = new Map<string, Draft>();

export function toSaved({ view, board, draft, pack }: PageState): SavedState {
  drafts.set(draft.id, draft);
  return { view, boardText: board.text, draftId: draft.id, packFragment: pack?.fragment };
}

export function fromSaved(saved: unknown): PageState | undefined {
  if (!isSavedState(saved)) return undefined;
  const { board } = read(saved.boardText, 0, 'mirror');
  if (!board) return undefined;
  const draft = drafts.get(saved.draftId) ?? Draft.restored(saved.draftId) ?? Draft.of(board);
  return { view: saved.view, board, draft, pack: packAt(saved.packFragment ?? '') };
}

export function keepAsLatest(state: PageState): void {
  // A title that begins with H is a mirror board for a moment, and must not take the place of that puzzle's drawing.
  const { puzzle } = state.board;
  if (state.view === 'edit' && state.draft.home !== puzzle) return;
  share('puzzle', puzzle);
  keep(`latest.${puzzle}`, toSaved(state));
  share('view', state.view);
}

/** The view that was last shown, in this tab or else in any. */
export const latestView = () => kept('view', isOneOf(VIEWS));

export const latestPuzzle = (): Puzzle => kept('puzzle', isOneOf(ALL_PUZZLES)) ?? 'tilt';

/** What this tab last showed of a puzzle. */
export const latestState = (puzzle: Puzzle) => fromSaved(kept(`latest.${puzzle}`, isSavedState));
