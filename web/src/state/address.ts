// Keeps the board in the address, and the page's state in the browser's history.

import { encodeLink } from '../engine/quick';
import type { Sheet } from '../engine/types';
import { levelOf } from './pack';
import { toSaved, type PageState } from './pageState';

/** Browsers refuse to rewrite the address as often as a brush changes the board. */
const SETTLING_MS = 350;

/** It opens the view, and never carries a program. */
export const HUNT_FRAGMENT = '#hunt';

let pending: number | undefined;

const bareAddress = () => location.href.replace(/#.*/s, '');

/** The page's address with this board in it, unless the board is too large for a link. */
export function linkTo(board: Sheet): string | undefined {
  const fragment = encodeLink(board.text);
  return fragment && bareAddress() + fragment;
}

export const linkToPack = (fragment: string) => bareAddress() + fragment;

/** The board with which the bare address opened. That address stays while it is played, so that a bookmark leads on. */
let opening: string | undefined;

export function openedBare(board: Sheet): void {
  opening = board.text;
}

function linkOf({ view, board, draft, pack }: PageState): string | undefined {
  if (view === 'play' && board.text === opening && levelOf(pack, board) < 0) return undefined;
  if (view === 'hunt') return bareAddress() + HUNT_FRAGMENT;
  if (view === 'edit') return draft.reading.value.board ? linkTo(board) : undefined;
  return pack && (view === 'gallery' || levelOf(pack, board) >= 0) ? linkToPack(pack.fragment) : linkTo(board);
}

/** `pushState` makes an entry for the Back button. */
export function carry(state: PageState, how: 'pushState' | 'replaceState'): void {
  clearTimeout(pending);
  for (const address of [linkOf(state) ?? bareAddress(), bareAddress()]) {
    try {
      history[how](toSaved(state), '', address);
      return;
    } catch {
      // Firefox refuses the longest links, and any browser may refuse a flood of entries.
    }
  }
}

export function carrySoon(state: PageState): void {
  clearTimeout(pending);
  const before = location.href;
  pending = setTimeout(() => {
    // A link that was followed in the meantime is newer than the edit.
    if (location.href === before) carry(state, 'replaceState');
  }, SETTLING_MS);
}
