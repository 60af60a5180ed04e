// The library's report, laid out for a page as crates/prose/src/block.rs lays it out for a terminal.

import type { Block } from '../engine/types';

// eslint-disable-next-line no-control-regex -- ANSI styles begin with an escape
const ANSI_STYLE = /\x1b\[(\d+)m/;

/** Each ANSI style becomes a class, which holds until the reset. */
export function styled(text: string) {
  let classes = '';
  return text.split(ANSI_STYLE).map((piece, index) => {
    if (index % 2 === 0) return classes && piece ? <span class={classes}>{piece}</span> : piece;
    classes = piece === '0' ? '' : `${classes} ansi-${piece}`;
    return null;
  });
}

const verbatim = (text: string) => <pre tabIndex={0}>{styled(text.trimEnd())}</pre>;

function laidOut(block: Block) {
  switch (block.kind) {
    case 'gap':
      return <div class="gap" />;
    case 'lines':
    case 'light':
      return verbatim(block.lines.join('\n'));
    case 'paragraph':
      return <p>{styled(block.label + block.text)}</p>;
    case 'table':
      return (
        <dl>
          {block.rows.map(([label, text]) => (
            <>
              <dt>{styled(label)}</dt>
              <dd>{block.isProse ? styled(text) : verbatim(text)}</dd>
            </>
          ))}
        </dl>
      );
    case 'panels':
      return <div class="panels">{block.panels.map((lines) => verbatim(lines.join('\n')))}</div>;
  }
}

export const Blocks = ({ blocks }: { blocks: Block[] }) => <>{blocks.map(laidOut)}</>;
