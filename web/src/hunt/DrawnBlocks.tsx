// A report whose boards, which the library writes in characters, are drawn as boards.

import { middle, spotsOf } from '../board/geometry';
import { MarbleShape } from '../board/pieces';
import { StillBoard } from '../board/StillBoard';
import { mirrorDiagram } from '../engine/quick';
import type { Block, Puzzle } from '../engine/types';
import { say } from '../state/language';
import type { MirrorGame } from '../state/mirrorGame';
import type { Game } from '../state/session';
import { Blocks, styled } from '../ui/Blocks';
import { MirrorBoard } from '../play/MirrorBoard';

const SIZE_LINE = /^\d+ \d+$/;
/** Cells, a marble's trail, or a marble that fell; each perhaps in a style, and with a space after it. */
// eslint-disable-next-line no-control-regex -- ANSI styles begin with an escape
const MARK = /((?:\x1b\[\d+m)*)([#.ORBVH/\\<>^vrb])(?:\x1b\[0m)? ?/g;
const BLUE = '[94m';

export function DrawnBlocks({ blocks, game }: { blocks: Block[]; game: Game | null }) {
  const drawn = (block: Block) => {
    if (block.kind === 'light' && game?.puzzle === 'mirror') return <Answer game={game} />;
    if (block.kind === 'panels' && game) {
      return (
        <div class="panels">
          {block.panels.map((lines) => (
            <Panel puzzle={game.puzzle} lines={lines} />
          ))}
        </div>
      );
    }
    // The counterexample itself is beside the report, to play.
    const isInput = block.kind === 'lines' && `${block.lines.join('\n')}\n` === game?.board.text && game.board.isDrawn;
    if (!isInput) return <Blocks blocks={[block]} />;
    return (
      <details>
        <summary>{say('hunt-as-input')}</summary>
        <Blocks blocks={[block]} />
      </details>
    );
  };
  return <>{blocks.map(drawn)}</>;
}

/** The solution with its groups, or the proof that there is none. */
function Answer({ game }: { game: MirrorGame }) {
  const answer = game.answer.result;
  if (!answer) return null;
  const diagram = answer.proofDiagram ?? mirrorDiagram(game.board, answer.rotate);
  const shown = { diagram, rotated: answer.rotate, groups: answer.groups, ringed: null, brightRays: null };
  return (
    <figure class="sketch" inert>
      <MirrorBoard {...shown} onRotate={() => undefined} />
    </figure>
  );
}

/** A board among some lines about it. */
function Panel({ puzzle, lines }: { puzzle: Puzzle; lines: string[] }) {
  const isRow = (line: string) => line !== '' && line.replace(MARK, '') === '';
  const marks = lines.filter(isRow).map((line) => Array.from(line.matchAll(MARK)));
  const symbols = marks.map((row) => row.map((mark) => mark[2]).join(''));
  const rows = symbols.map((row) => row.replace(/[<>^v]/g, '.').replace(/[rb]/g, 'O'));
  const [title = '', ...notes] = lines.filter((line) => !isRow(line) && !SIZE_LINE.test(line));
  return (
    <figure class="sketch">
      <figcaption>{styled(title)}</figcaption>
      <StillBoard puzzle={puzzle} rows={rows} svg={{ role: 'img', 'aria-label': symbols.join(' ') }}>
        {spotsOf(symbols, '<>^vrb').map(([row, col]) => {
          const [, style = '', symbol = ''] = marks[row]?.[col] ?? [];
          const turn = 90 * '>v<^'.indexOf(symbol);
          const colour = style.includes(BLUE) ? 'blue' : 'red';
          return (
            <g transform={`translate(${middle(col)} ${middle(row)}) ${turn < 0 ? 'scale(.6)' : `rotate(${turn})`}`}>
              {turn < 0 ? <MarbleShape colour={colour} /> : <path class={colour} d="M-6-8L8 0-6 8z" opacity="0.5" />}
            </g>
          );
        })}
      </StillBoard>
      {notes.map((note) => (
        <p>{styled(note)}</p>
      ))}
    </figure>
  );
}
