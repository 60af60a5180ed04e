import type { Puzzle } from '../engine/types';

export const FLOOR = '.';

/** Each puzzle's cells, with the ids of their names. */
export const BRUSHES: Readonly<Record<Puzzle, Readonly<Record<string, string>>>> = {
  tilt: { '#': 'cell-wall', R: 'cell-red', B: 'cell-blue', O: 'cell-hole', [FLOOR]: 'cell-floor' },
  mirror: {
    '#': 'cell-obstacle',
    V: 'cell-vertical',
    H: 'cell-horizontal',
    '/': 'cell-slash',
    '\\': 'cell-backslash',
    [FLOOR]: 'cell-floor',
  },
};
