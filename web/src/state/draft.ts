import { batch, computed, signal, type Signal } from '@preact/signals';
import { widthOf } from '../board/geometry';
import { cleared, judgeText, resized } from '../board/rows';
import { read } from '../engine/quick';
import type { Puzzle, Rows, Sheet } from '../engine/types';
import { isListOf } from './shapes';
import { freshId, takeOver, write, type Work } from './shelf';
import { keep, kept } from './tabStore';
import { canvasOf, drawingAt, isVersion, offsetOf, settled, unlinked, versionOf } from './version';
import type { Canvas, Span, Version } from './version';

const MOST_UNDOS = 100;
/** Each stroke stores the draft anew, so only this many characters of what can be undone outlast a reload. */
const MOST_KEPT_UNDO_CHARACTERS = 20_000;

const lineCount = (text: string) => text.split('\n').length;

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
    return read(text, index, canvas.puzzle);
  });
  /** The part of the text that painting rewrites. There is none while a typing mistake is still to be mended. */
  private readonly span = computed((): Span | undefined => {
    const [{ text, canvas }, reading] = [this.version.value, this.reading.value];
    if (text.trim() === '') return [0, text.length];
    if (reading.lines) return [offsetOf(text, reading.lines[0]), offsetOf(text, reading.lines[1] + 1)];
    const drawing = drawingAt(text, reading);
    return drawing?.rows.join() === canvas.rows.join() ? drawing.span : undefined;
  });
  readonly isPaintable = computed(() => this.span.value !== undefined);
  /** Whether the cells that are shown lack a piece, and nothing else is wrong with them. */
  readonly isUnfinished = computed(() => this.isPaintable.value && !this.reading.value.board);
  /** The puzzle that it was opened for. Typing may turn it into the other one, even in passing. */
  readonly home: Puzzle;
  /** The cells before a run of changes of size, and the text after them. */
  private resizing: { rows: Rows; text: string } | undefined;
  private isTyping = false;
  /** Whether it is a board that was opened to be played, and has not been edited since. */
  isUntouched = false;

  private constructor(
    version: Version,
    earlier: Version[],
    readonly id = freshId(),
  ) {
    this.version = signal(version);
    this.home = version.canvas.puzzle;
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
    const draft = version && new Draft(version, versions, id);
    // Release 0.1.0 had no shelf.
    if (draft && !draft.reading.value.board) draft.shelve();
    return draft;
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
  followedByText(pasted: string, index = 0): Draft {
    const text = unlinked(pasted).replace(/\r{0,2}\n|\r/g, '\n');
    const { board } = read(text, index, 'mirror');
    const canvas = board ? canvasOf(board) : this.version.value.canvas;
    return this.followedBy(settled({ text, index, canvas }));
  }

  /** Goes on with a drawing from the shelf. One of only `.` and `#` stays with this draft's puzzle. */
  followedByWork(work: Work): Draft {
    const draft = this.followedBy(settled({ ...this.version.value, text: work.text, index: 0 }));
    takeOver(`draft.${draft.id}`, work);
    return draft;
  }

  /** Makes it outlast the tab. Any change does that too. */
  shelve(): this {
    write(`draft.${this.id}`, 'draft', this.version.value.text);
    return this;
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
    const { text, index, canvas } = this.version.value;
    const [start, end] = this.span.value ?? [0, text.length];
    const drawn = text.slice(0, start) + judgeText(rows) + text.slice(end);
    this.become(settled({ text: drawn, index, canvas: { ...canvas, rows } }, false));
  }

  /** What a smaller size cuts off comes back with a larger one, until anything else changes. */
  resize(height: number, width: number): void {
    const { text, canvas } = this.version.value;
    const rows = this.resizing?.text === text ? this.resizing.rows : canvas.rows;
    this.checkpoint();
    this.draw(resized(rows, height, width));
    this.resizing = { rows, text: this.version.value.text };
  }

  /** Adds an empty board like the one that is shown, which makes the text a pack. */
  addBoard(): void {
    const { text, canvas } = this.version.value;
    const [rows, index] = [cleared(canvas.rows), text.trim() === '' ? 0 : this.reading.value.count];
    this.checkpoint();
    const longer = `${text.trimEnd()}\n\n${judgeText(rows)}`.trimStart();
    this.become(settled({ text: longer, index, canvas: { ...canvas, rows } }, false));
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
    this.shelve();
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
