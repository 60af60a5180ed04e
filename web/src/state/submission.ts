import { batch, computed, signal } from '@preact/signals';
import { problems } from '../engine/quick';
import type { Puzzle } from '../engine/types';
import { isOneOf, isString } from './shapes';
import { newest, takeOver, write, type Work } from './shelf';
import { keep, kept, keptSignal } from './tabStore';

export const CODE_LANGUAGES = ['python', 'javascript', 'other'] as const;

export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** The languages that only the command runs, each with the name of a source file. */
const COMPILED = [
  ['Main.java', /^\s*import\s+java\.[\w.*]+;|\bstatic\s+void\s+main\s*\(/m],
  ['main.kt', /\bfun\s+main\s*\(/],
  ['main.rs', /\bfn\s+main\s*\(/],
  ['main.go', /^\s*package\s+main\b/m],
  ['main.cpp', /^\s*#\s*include\s*<([^.>]+|bits.*)>|\busing\s+namespace\b|\bstd::/m],
  ['main.c', /^\s*#\s*include\s*[<"]/m],
] as const;
const UNSUPPORTED = /^\s*(import\s+Foundation|using\s+System)/m;
const NODE = /\brequire\s*\(|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/;

export const compiledName = (source: string) => COMPILED.find(([, sign]) => sign.test(source))?.[0];

const guessLanguage = (source: string): CodeLanguage =>
  compiledName(source) || UNSUPPORTED.test(source) ? 'other' : NODE.test(source) ? 'javascript' : 'python';

function problemOf(puzzle: Puzzle, usual: string) {
  const choices = problems().flatMap(([problem, own]) => (own === puzzle ? [problem] : []));
  return keptSignal(`problem.${puzzle}`, isOneOf(choices), usual);
}

/** Whether one change took away most of a text, as pasting another program over it does. */
function isReplaced(old: string, text: string): boolean {
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === text[start]) start++;
  while (start + end < Math.min(old.length, text.length) && old.at(-1 - end) === text.at(-1 - end)) end++;
  return 2 * (start + end) < old.length;
}

const OWNER = 'program';

/** What a learner has put into the hunt's form. It stays in this browser, and out of the address and the history. */
export class Submission {
  readonly source = signal(kept(OWNER, isString) ?? '');
  readonly problems = { tilt: problemOf('tilt', '13460'), mirror: problemOf('mirror', '18535') };
  /** The learner's word, which holds over the guess until the source is replaced. */
  private readonly chosen = signal(kept('program.language', isOneOf(CODE_LANGUAGES)));
  readonly language = computed(() => this.chosen.value ?? guessLanguage(this.source.value));

  constructor() {
    const last = newest('program');
    if (last && kept(OWNER, isString) === undefined) this.replace(last.text, last);
    else write(OWNER, 'program', this.source.value);
  }

  choose(language: CodeLanguage | undefined): void {
    this.chosen.value = language;
    keep('program.language', language ?? null);
  }

  type(source: string): void {
    if (isReplaced(this.source.value, source)) this.replace(source);
    else this.become(source);
  }

  /** The program that was there stays on the shelf. */
  replace(source: string, from?: Work): void {
    takeOver(OWNER, from);
    batch(() => {
      this.choose(undefined);
      this.become(source);
    });
  }

  private become(typed: string): void {
    const source = typed.replace(/^\ufeff/, '').replace(/\r*\n|\r/g, '\n');
    this.source.value = source;
    keep(OWNER, source);
    write(OWNER, 'program', source);
  }
}
