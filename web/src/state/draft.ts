import { batch, computed, signal, type Signal } from '@preact/signals';
import { widthOf } from '../board/geometry';
import { ALL_PUZZLES } from '../board/puzzles';
import { judgeText } from '../board/rows';
import { withTargets } from '../board/targets';
import { decodeLink, read } from '../engine/quick';
import type { Puzzle, Reading, Rows, Sheet } from '../engine/types';
import { hasFields, isCount, isListOf, isOneOf, isString } from './shapes';
import { keep, kept } from './tabStore';

const MOST_UNDOS = 100;
/** Each stroke stores the draft anew, so only this many characters of what can be undone outlast a reload. */
const MOST_KEPT_UNDO_CHARACTERS = 20_000;

interface Canvas {
  puzzle: Puzzle;
  rows: Rows;
  isDrawn: boolean;
}

interface Version {
  text: string;
  /** Which board of the text is meant, from 0. One with an error counts, and is the last. */
  index: number;
  /** The cells to paint on: the text's own if it is a board, and otherwise the last that were shown. */
  canvas: Canvas;
}

const isRectangle = (rows: unknown): rows is Rows =>
  isListOf(isString)(rows) && widthOf(rows) > 0 && rows.every((row) => row.length === widthOf(rows));
const isCanvas = hasFields<Canvas>({
  puzzle: isOneOf(ALL_PUZZLES),
  rows: isRectangle,
  isDrawn: isOneOf([true, false]),
});
const isVersion = hasFields<Version>({ text: isString, index: isCount, canvas: isCanvas });

const canvasOf = (board: Sheet): Canvas => ({ puzzle: board.puzzle, rows: withTargets(board), isDrawn: board.isDrawn });
const versionOf = (cells: Canvas | Sheet): Version =>
  'text' in cells
    ? { text: cells.text, index: 0, canvas: canvasOf(cells) }
    : { text: judgeText(cells.rows), index: 0, canvas: cells };

/** The board, if the text is exactly one and the reader has nothing to say about it. */
export const soleBoard = ({ board, count, error, warnings }: Reading) =>
  count === 1 && !error && warnings.length === 0 ? board : null;

/** The text that a link carries, if `text` has such a link and no board of its own. Otherwise `text`. */
export function unlinked(text: string): string {
  const fragment = /#(?:[^\s#]*&)?board=[^\s)>"']+/.exec(text)?.[0];
  if (!fragment || read(text, 0, 'mirror').count > 0) return text;
  const link = decodeLink(fragment);
  return 'Ok' in link ? (link.Ok ?? text) : text;
}

const lineCount = (text: string) => text.split('\n').length;

/** The version of a text that has just changed. It shows the error if there is one, lest an answer hide it. */
function settled({ text, index, canvas }: Version, showsError = true): Version {
  const { board, count, error } = read(text, index, canvas.puzzle);
  if (!board || (error && (showsError || index >= count))) return { text, index: count, canvas };
  return { text, index: Math.min(index, count - 1), canvas: canvasOf(board) };
}

/**
 * What is in the editor, which need not be a board. Opening or pasting anything begins another draft, so that Back
 * finds this one as it was left.
 */
export class Draft {
  readonly version: Signal<Version>;
  readonly earlier: Signal<Version[]>;
  readonly later = signal<Version[]>([]);
  readonly reading = computed(() => {
    const { text, index, canvas } = this.version.value;
    const reading = read(text, index, canvas.puzzle);
    return index < reading.count ? reading : { ...reading, board: null };
  });
  /** Painting rewrites the text, so it must hold no other board, and none that is still to be mended. */
  readonly isPaintable = computed(() => {
    const { text, canvas } = this.version.value;
    return soleBoard(this.reading.value) !== null || text === judgeText(canvas.rows) || text.trim() === '';
  });
  private isTyping = false;
  /** Whether it is a board that was opened to be played, and has not been edited since. */
  private isUntouched = false;

  private constructor(
    version: Version,
    earlier: Version[],
    readonly id = Math.random().toString(36).slice(2),
  ) {
    this.version = signal(version);
    this.earlier = signal(earlier.slice(-MOST_UNDOS));
    this.save();
  }

  static of(board: Sheet, earlier: Version[] = []): Draft {
    const draft = new Draft(versionOf(board), earlier);
    draft.isUntouched = true;
    return draft;
  }

  static restored(id: string): Draft | undefined {
    const versions = kept(`draft.${id}`, isListOf(isVersion)) ?? [];
    const version = versions.pop();
    return version && new Draft(version, versions, id);
  }

  get puzzle(): Puzzle {
    return this.version.value.canvas.puzzle;
  }

  /** The draft of a board that is opened to be played. Undo leads to the last one that was worked on. */
  followedByBoard(board: Sheet): Draft {
    return Draft.of(board, this.isUntouched ? this.earlier.value : this.historyBefore(board.text));
  }

  /** A draft of these cells, in which Undo leads to this one. */
  followedByCells(canvas: Canvas | Sheet): Draft {
    return this.followedBy(versionOf(canvas));
  }

  /** The same for text. If it has only `.` and `#`, then mirror is the one puzzle of which it is a board. */
  followedByText(pasted: string): Draft {
    const text = unlinked(pasted);
    const { board } = read(text, 0, 'mirror');
    const canvas = board ? canvasOf(board) : this.version.value.canvas;
    return this.followedBy(settled({ text, index: 0, canvas }));
  }

  /** What is typed on one line is undone as one. */
  type(text: string): void {
    if (!this.isTyping || lineCount(text) !== lineCount(this.version.value.text)) this.checkpoint();
    this.isTyping = true;
    this.become(settled({ ...this.version.value, text: unlinked(text) }));
  }

  choose(index: number): void {
    this.become(settled({ ...this.version.value, index }, false));
  }

  /** Call `checkpoint` once before each stroke. */
  draw(rows: Rows): void {
    this.become(settled(versionOf({ ...this.version.value.canvas, rows })));
  }

  checkpoint(): void {
    this.isTyping = false;
    this.earlier.value = [...this.earlier.value.slice(1 - MOST_UNDOS), this.version.value];
    this.later.value = [];
  }

  undo(): void {
    this.travel(this.earlier, this.later);
  }

  redo(): void {
    this.travel(this.later, this.earlier);
  }

  private followedBy(version: Version): Draft {
    return new Draft(version, this.historyBefore(version.text));
  }

  private historyBefore(text: string): Version[] {
    const [earlier, present] = [this.earlier.value, this.version.value];
    return text === present.text ? earlier : [...earlier, present];
  }

  private travel(towards: Signal<Version[]>, from: Signal<Version[]>): void {
    const version = towards.value.at(-1);
    if (!version) return;
    this.isTyping = false;
    batch(() => {
      towards.value = towards.value.slice(0, -1);
      from.value = [...from.value, this.version.value];
      this.become(version);
    });
  }

  private become(version: Version): void {
    this.isUntouched = false;
    this.version.value = version;
    this.save();
  }

  private save(): void {
    const earlier = this.earlier.value;
    let room = MOST_KEPT_UNDO_CHARACTERS;
    const lastLeftOut = earlier.findLastIndex(({ text, canvas }) => {
      room -= text.length + canvas.rows.length * widthOf(canvas.rows);
      return room < 0;
    });
    keep(`draft.${this.id}`, [...earlier.slice(lastLeftOut + 1), this.version.value]);
  }
}
