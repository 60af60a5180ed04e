import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { tiltPosition } from '../engine/quick';
import type { Marble, Position, Sheet } from '../engine/types';
import { prefersStillness } from '../state/theme';

/** The time to roll one cell, and the most that a whole tilt takes. */
const CELL_MS = 140;
const LONGEST_MS = 420;
/** A picture that is further behind the game than this many tilts jumps. */
const MOST_LAG = 4;

export interface RollingMarble extends Marble {
  /** Where it was before the last tilt. */
  origin: Marble;
  rollMs: number;
}

const distance = (a: Marble, b: Marble) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);

function nextFrame(shown: string, target: string) {
  const lag = target.length - shown.length;
  if (!prefersStillness() && lag <= MOST_LAG && target.startsWith(shown)) {
    return { moves: target.slice(0, shown.length + 1), previous: shown, haste: Math.min(lag, 2) };
  }
  const isUndo = !prefersStillness() && lag === -1 && shown.startsWith(target);
  return { moves: target, previous: isUndo ? shown : target, haste: 2 };
}

/** The picture of a game, which follows its moves one tilt at a time, so that quick fingers cut no corners. */
export function useRolling(board: Sheet, target: string, supposed?: readonly Position[]) {
  const [frame, setFrame] = useState({ moves: target, previous: target, haste: 1 });
  const restsAt = useRef(0);

  const picture = useMemo(() => {
    const at = (moves: string) => supposed?.[moves.length] ?? tiltPosition(board, moves);
    const [now, previous, origins] = [at(frame.moves), at(frame.previous), at(frame.moves.slice(0, -1))];
    const lengths = now.marbles.map((marble, index) => distance(marble, previous.marbles[index] ?? marble));
    // All marbles speed up alike, so time goes with the root of distance, and none overtakes another.
    const longest = Math.sqrt(Math.max(0, ...lengths));
    const unitMs = Math.min(CELL_MS, LONGEST_MS / longest) / frame.haste;
    const marbles = now.marbles.map((marble, index): RollingMarble => {
      return { ...marble, origin: origins.marbles[index] ?? marble, rollMs: unitMs * Math.sqrt(lengths[index] ?? 0) };
    });
    restsAt.current = performance.now() + unitMs * longest;
    return { marbles, status: now.status, moves: frame.moves, tiltMs: unitMs * longest };
  }, [board, frame, supposed]);

  useEffect(() => {
    if (frame.moves === target) return undefined;
    const timer = setTimeout(() => setFrame(nextFrame(frame.moves, target)), restsAt.current - performance.now());
    return () => clearTimeout(timer);
  }, [frame, target]);

  return picture;
}
