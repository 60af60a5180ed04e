import { middle, placed, spotName } from '../board/geometry';
import { Confines, Pieces, Shade, Walls } from '../board/layers';
import { MarbleShape, TargetShape } from '../board/pieces';
import { Tray } from '../board/Tray';
import type { Dir, Position, Sheet, Spot } from '../engine/types';
import { say } from '../state/language';
import { useRolling, type RollingMarble } from './useRolling';
import { useSwipe } from './useSwipe';

/** The most marbles that the board's label lists. */
const MOST_NAMED = 8;

interface Props {
  board: Sheet;
  moves: string;
  /** The positions from the start on, if they are not those of the rules. */
  supposed?: readonly Position[];
  confines: readonly Spot[];
  /** Whether the cells that red cannot leave stand out from the rest. */
  isExplaining: boolean;
  hasRulers?: boolean;
  onSwipe: (dir: Dir) => void;
}

export function TiltBoard({ board, moves, supposed, confines, isExplaining, hasRulers, onSwipe }: Props) {
  const picture = useRolling(board, moves, supposed);
  const { marbles, status } = picture;
  const justSank = marbles.filter((marble) => marble.isSunk && !marble.origin.isSunk);
  return (
    <div class="board-area tilting" {...useSwipe(onSwipe)} style={{ '--tilt-ms': `${picture.tiltMs}ms` }}>
      <Tray rows={board.rows} hasRulers={hasRulers} svg={{ role: 'img', 'aria-label': describe(board, marbles) }}>
        <Confines cells={confines} />
        <Walls rows={board.rows} />
        <g key={picture.moves}>{marbles.map(trail)}</g>
        <Pieces rows={board.rows} symbols="O" />
        <g>
          {board.targets.map(({ row, col, kind }) => (
            <g transform={placed([row, col])}>
              <TargetShape kind={kind} />
            </g>
          ))}
        </g>
        <g>{marbles.map((marble) => rollingMarble(marble, justSank, status))}</g>
        {isExplaining && confines.length > 0 && <Shade rows={board.rows} except={confines} />}
        {justSank.map(({ row, col, colour }) => (
          <circle
            key={`${picture.moves}${row},${col}${colour}`}
            class={`ripple ${colour}`}
            cx={middle(col)}
            cy={middle(row)}
            r="17"
          />
        ))}
      </Tray>
    </div>
  );
}

function describe({ targets }: Sheet, marbles: RollingMarble[]): string {
  const named = marbles.filter((marble) => !marble.isSunk).slice(0, MOST_NAMED);
  const places = named.map(({ colour, row, col }) => say('marble-at', { colour, at: spotName([row, col]) }));
  const goals = targets
    .slice(0, MOST_NAMED)
    .map(({ row, col, kind }) => `${say('target-kind', { kind })} ${spotName([row, col])}`);
  return [say('tilt-board'), ...places, ...goals].join(', ');
}

/** A streak that widens from where a marble was to where it is. */
function trail({ origin, row, col, colour }: RollingMarble) {
  if (origin.row === row && origin.col === col) return null;
  const [dx, dy] = origin.row === row ? [0, 9] : [9, 0];
  const path = `M${middle(origin.col)} ${middle(origin.row)}L${middle(col) - dx} ${middle(row) - dy}l${2 * dx} ${2 * dy}z`;
  return <path class={`trail ${colour}`} d={path} />;
}

/** The marbles that end a game stay in sight in the hole, side by side if both colours fell. */
function rollingMarble(marble: RollingMarble, justSank: RollingMarble[], status: Position['status']) {
  const { row, col, colour, isSunk, rollMs } = marble;
  const isInSight = status !== 'playing' && justSank.includes(marble);
  const isShared =
    isInSight && justSank.some((other) => other.colour !== colour && other.row === row && other.col === col);
  const shift = isShared ? { red: -7, blue: 7 }[colour] : 0;
  return (
    <g
      class="marble"
      data-colour={colour}
      data-at={isSunk ? 'sunk' : spotName([row, col])}
      style={{ transform: `translate(${middle(col)}px, ${middle(row)}px)`, '--roll-ms': `${rollMs}ms` }}
    >
      <g class={isSunk ? 'sunk' : ''} style={{ '--shift': `${shift}px`, '--sunk-scale': isInSight ? 0.55 : 0 }}>
        <MarbleShape colour={colour} />
      </g>
    </g>
  );
}
