import { decodePack } from '../engine/quick';
import type { Pack, Sheet } from '../engine/types';

/** The board's place among the pack's levels, or -1. */
export const levelOf = (pack: Pack | null, board: Sheet) =>
  pack?.levels.findIndex((level) => level.board.text === board.text) ?? -1;

export function packAt(fragment: string): Pack | null {
  const link = decodePack(fragment);
  return 'Ok' in link ? link.Ok : null;
}

/** The fragment of a link to a pack, if `text` has such a link. */
export const packLinkIn = (text: string) => /#(?:[^\s#]*&)?pack=\S*/.exec(text)?.[0];
