// What the page needs to know of each puzzle, besides how to play it.

import type { Puzzle } from '../engine/types';
import { TARGET, TARGET_SYMBOLS } from './targets';

export const FLOOR = '.';

interface Facts {
  /** Its cells, with the ids of their names. */
  cells: Readonly<Record<string, string>>;
  /** The cell that stands for the puzzle in the header. */
  emblem: string;
  /** The cells that are drawn one by one. Walls are drawn as one shape. */
  pieces: string;
  hasWalls: boolean;
  hasBeams: boolean;
  /** Whether an order can ask for marbles. */
  hasMarbles: boolean;
  /** Those of `carom explain --method`. */
  methods: readonly [string, ...string[]];
  /** The ids of its messages. */
  words: Readonly<Record<'name' | 'rules' | 'yours' | 'fewest' | 'moves', string>>;
}

export const PUZZLES: Readonly<Record<Puzzle, Facts>> = {
  tilt: {
    cells: {
      '#': 'cell-wall',
      R: 'cell-red',
      B: 'cell-blue',
      O: 'cell-hole',
      [TARGET]: 'cell-target',
      [FLOOR]: 'cell-floor',
    },
    emblem: 'R',
    pieces: `ORB${TARGET_SYMBOLS}`,
    hasWalls: true,
    hasBeams: false,
    hasMarbles: true,
    methods: ['bfs', 'backtrack'],
    words: { name: 'puzzle-tilt', rules: 'tilt-rules', yours: 'your-tilts', fewest: 'fewest-tilts', moves: 'tilts' },
  },
  mirror: {
    cells: {
      '#': 'cell-obstacle',
      V: 'cell-vertical',
      H: 'cell-horizontal',
      '/': 'cell-slash',
      '\\': 'cell-backslash',
      [FLOOR]: 'cell-floor',
    },
    emblem: 'H',
    pieces: '#/\\VH',
    hasWalls: false,
    hasBeams: true,
    hasMarbles: false,
    methods: ['union-find'],
    words: {
      name: 'puzzle-mirror',
      rules: 'mirror-rules',
      yours: 'your-rotations',
      fewest: 'fewest-rotations',
      moves: 'rotations',
    },
  },
};

export const ALL_PUZZLES = Object.keys(PUZZLES) as Puzzle[];
