// Keeps the board in the address.

import { encodeLink } from '../engine/quick';
import type { Sheet } from '../engine/types';

/** Browsers refuse to rewrite the address as often as a brush changes the board. */
const SETTLING_MS = 350;

let pending: number | undefined;

const bareAddress = () => location.href.replace(/#.*/s, '');

/** The page's address with this board in it, unless the board is too large for a link. */
export function linkTo(board: Sheet): string | undefined {
  const fragment = encodeLink(board.text);
  return fragment && bareAddress() + fragment;
}

/** `push` makes an entry for the Back button. */
export function carry(board: Sheet, how: 'push' | 'replace'): void {
  clearTimeout(pending);
  const address = linkTo(board) ?? bareAddress();
  if (address === location.href) return;
  if (how === 'push') history.pushState(null, '', address);
  else history.replaceState(null, '', address);
}

export function carrySoon(board: Sheet): void {
  clearTimeout(pending);
  const before = location.href;
  pending = setTimeout(() => {
    // A link that was followed in the meantime is newer than the edit.
    if (location.href === before) carry(board, 'replace');
  }, SETTLING_MS);
}
