// The shapes of the engine's replies. The Rust structs of the same names say what the fields mean.

export type Language = 'en' | 'ko';
export type Prose<T = string> = Readonly<Record<Language, T>>;
export type Refusable<T> = { Ok: T } | { Err: Prose };

export type Puzzle = 'tilt' | 'mirror';
export type Dir = 'L' | 'R' | 'U' | 'D';
/** A row and a column, counted from 0. */
export type Spot = readonly [number, number];
export type Rows = readonly string[];

export type TargetKind = 'any' | 'red' | 'blue';

export interface Limits {
  inputBytes: number;
  drawnSide: number;
}

export interface Sheet {
  puzzle: Puzzle;
  text: string;
  rows: Rows;
  targets: { row: number; col: number; kind: TargetKind }[];
  isDrawn: boolean;
}

export interface Excerpt {
  line: number;
  column: number;
  before: string;
  culprit: string;
  after: string;
}

export interface Fault {
  message: Prose;
  remedy: Prose | null;
  place: Excerpt | null;
}

export interface Reading {
  board: Sheet | null;
  count: number;
  warnings: Fault[];
  error: Fault | null;
}

export interface Exhibit {
  board: Sheet;
  fewest: number | null;
  idea: string | null;
  record: 'proved' | 'known' | null;
}

export interface Pack {
  fragment: string;
  title: string;
  levels: { title: string; board: Sheet }[];
}

export interface Order {
  puzzle: Puzzle;
  rows: number;
  cols: number;
  fewest: number;
  reds: number;
  blues: number;
  seed: string;
}

export interface Marble {
  colour: 'red' | 'blue';
  row: number;
  col: number;
  isSunk: boolean;
}

export interface Position {
  marbles: Marble[];
  status: 'playing' | 'won' | 'lost';
}

export interface TiltAnswer {
  fewest: number | null;
  moves: string;
  reason: Prose | null;
  confines: Spot[];
  survey: Prose | null;
  difficulty: number | null;
}

export interface Ray {
  corners: [x: number, y: number][];
  light: 'good' | 'failing' | 'forbidden';
  step: number | null;
}

export interface Diagram {
  rows: Rows;
  rays: Ray[];
  steps: [row: number, col: number, step: number][];
}

export interface MirrorAnswer {
  fewest: number | null;
  rotate: Spot[];
  groups: Spot[][];
  groupCosts: Prose[];
  survey: Prose | null;
  difficulty: number | null;
  proof: Prose<[step: number | null, sentence: string][]> | null;
  proofDiagram: Diagram | null;
  proofSubjects: Spot[];
}

export type Interpreted = 'python' | 'javascript';

export interface HuntRequest {
  problem: string;
  language: Interpreted;
  name: string;
  source: string;
  seed: number;
  isLong: boolean;
}

export interface Run {
  input: string;
  /** A file that holds the input too. */
  file: string | null;
  limitMs: number;
}

export interface Outcome {
  ending: 'exited' | 'timedOut' | 'flooded' | 'shortOfStack';
  status: number;
  output: string;
  errors: string;
  writtenFile: [name: string, text: string] | null;
  hasReadInput: boolean;
  ms: number;
}

export type Block =
  | { kind: 'gap' }
  | { kind: 'lines'; lines: string[] }
  | { kind: 'paragraph'; label: string; text: string }
  | { kind: 'table'; rows: [label: string, text: string][]; isProse: boolean }
  | { kind: 'panels'; panels: string[][] };

export interface LessonRow {
  depth: number;
  label: string;
  text: string;
  tone: 'plain' | 'heading' | 'cut' | 'win' | 'gap';
  memory: string[];
  moves: string;
  rays: Ray[];
  cells: Spot[];
}

export interface Script {
  intro: string;
  memoryTitle: string;
  rows: LessonRow[];
  summary: Block[];
}

export interface FalseWin {
  moves: string;
  positions: Position[];
}

export interface HuntReport {
  symptom: string | null;
  hasWarnings: boolean;
  blocks: Prose<Block[]>;
  board: Sheet | null;
  falseWin: FalseWin | null;
}

export type HuntStep = ({ kind: 'run'; activity: string } & Run) | ({ kind: 'report' } & HuntReport);
