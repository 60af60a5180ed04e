import { decodePack, packText } from '../engine/quick';
import type { Pack, Refusable, Sheet } from '../engine/types';

/** The board's place among the pack's levels, or -1. */
export const levelOf = (pack: Pack | null, board: Sheet) =>
  pack?.levels.findIndex((level) => level.board.text === board.text) ?? -1;

export function packAt(fragment: string): Pack | null {
  const link = decodePack(fragment);
  return 'Ok' in link ? link.Ok : null;
}

/** The fragment of a link to a pack, if `text` has such a link. */
export const packLinkIn = (text: string) => /#(?:[^\s#]*&)?pack=\S*/.exec(text)?.[0];

/** The pack as the editor reads it. */
export function textOf({ title, levels }: Pack): string {
  const parts = levels.map((level) => (level.title && `## ${level.title}\n`) + level.board.text);
  return [...(title ? [`# ${title}\n`] : []), ...parts].join('\n');
}

/** The fragment of a link to the pack that a text makes. The browser has zlib, which spares the engine that code. */
export async function fragmentOf(text: string): Promise<Refusable<string>> {
  const plain = packText(text);
  if ('Err' in plain) return plain;
  const packed = new Blob([plain.Ok]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { Ok: `#pack=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}` };
}
