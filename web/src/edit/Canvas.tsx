import { useMemo, useState } from 'preact/hooks';
import { placed, spotName, symbolAt, widthOf } from '../board/geometry';
import { Confines } from '../board/layers';
import { StillBoard } from '../board/StillBoard';
import { joined, KINDS, split, TARGET } from '../board/targets';
import { mirrorDiagram } from '../engine/quick';
import type { Spot } from '../engine/types';
import { say } from '../state/language';
import { ARROWS, hasModifier, keyName } from '../ui/keys';
import { PUZZLES, FLOOR } from '../board/puzzles';
import type { Draft } from '../state/draft';
import { between, painted } from '../board/rows';
import { useStroke } from './useStroke';

const STEPS = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] } as const;

/** A board with a longer side may have to scroll, so there a finger paints only by tapping. */
const MOST_DRAGGED_SIDE = 14;

interface Props {
  draft: Draft;
  brush: string;
  confines: readonly Spot[];
}

/**
 * What a stroke makes of each cell, if it begins on `first`. Marbles and targets leave each other in place. The brush
 * for targets goes through their kinds, and any other that `toggles` takes away a piece of its own kind.
 */
function stroke(brush: string, first: string, toggles: boolean): (old: string) => string {
  const [piece, kind] = split(first);
  if (brush === TARGET) return (old) => joined(split(old)[0], KINDS[kind ? KINDS.indexOf(kind) + 1 : 0]);
  const symbol = toggles && piece === brush ? FLOOR : brush;
  return (old) => (brush === 'R' || brush === 'B' ? joined(symbol, split(old)[1]) : symbol);
}

/** The board to paint on, by pointer or with a cursor that the arrow keys move. */
export function Canvas({ draft, brush, confines }: Props) {
  const { puzzle, rows } = draft.version.value.canvas;
  const { board } = draft.reading.value;
  const rays = useMemo(() => (board && PUZZLES[board.puzzle].hasBeams ? mirrorDiagram(board, []).rays : []), [board]);
  // The text has an error, so these are the cells of an earlier one.
  const isStale = !draft.isPaintable.value;
  const isDragged = Math.max(rows.length, widthOf(rows)) <= MOST_DRAGGED_SIDE;
  const isPaintable = draft.isPaintable.value;

  const onBoard = ([row, col]: Spot): Spot => [
    Math.max(0, Math.min(row, rows.length - 1)),
    Math.max(0, Math.min(col, widthOf(rows) - 1)),
  ];
  const [wanted, setCursor] = useState<Spot>([1, 1]);
  const cursor = onBoard(wanted);

  /** Paints the first cell of a stroke, and returns what paints more. It is one step to undo, if it changes a cell. */
  const dab = (first: Spot, repaint = stroke(brush, symbolAt(rows, first) ?? FLOOR, true)) => {
    let hasChanged = false;
    const paint = (spots: Spot[]) => {
      const current = draft.version.value.canvas.rows;
      const changing = spots.flatMap((spot) => {
        const old = symbolAt(current, spot);
        return old === undefined || repaint(old) === old ? [] : [[spot, repaint(old)] as const];
      });
      if (!isPaintable || changing.length === 0) return;
      if (!hasChanged) draft.checkpoint();
      hasChanged = true;
      draft.draw(changing.reduce((result, [spot, symbol]) => painted(result, spot, symbol), current));
    };
    paint([first]);
    setCursor(first);
    return (from: Spot, to: Spot) => paint(between(from, to));
  };
  const strokeHandlers = useStroke(dab, isDragged);

  const onKeyDown = (event: KeyboardEvent) => {
    const [key, dir] = [keyName(event).replace('₩', '\\'), ARROWS[event.key]];
    if (hasModifier(event)) return;
    if (dir) setCursor(onBoard([cursor[0] + STEPS[dir][0], cursor[1] + STEPS[dir][1]]));
    else if (key === ' ' || key === 'Enter') dab(cursor);
    else if (key === 'Delete' || key === 'Backspace') dab(cursor, () => FLOOR);
    else if (key in PUZZLES[puzzle].cells) dab(cursor, stroke(key, symbolAt(rows, cursor) ?? FLOOR, false));
    else return;
    event.preventDefault();
  };

  const handlers = { ...strokeHandlers, onKeyDown };
  const [piece, kind] = split(symbolAt(rows, cursor) ?? FLOOR);
  const cellName = say(PUZZLES[puzzle].cells[piece] ?? 'cell-floor');
  return (
    <div
      class={`board-area scrolling canvas ${isPaintable ? 'paintable' : ''} ${isDragged ? 'dragged' : ''} ${isStale ? 'stale' : ''}`}
    >
      <StillBoard
        puzzle={puzzle}
        rows={rows}
        rays={rays}
        hasRulers
        svg={{ role: 'application', tabindex: 0, 'aria-label': say('canvas-label'), ...handlers }}
      >
        <Confines cells={confines} />
        <rect class="cursor" transform={placed(cursor)} x="-19" y="-19" width="38" height="38" rx="7" />
      </StillBoard>
      <p
        class="unseen"
        aria-live="polite"
      >{`${spotName(cursor)} ${cellName}${kind ? `, ${say('target-kind', { kind })}` : ''}`}</p>
    </div>
  );
}
