// Every drawing, program and unfinished game, in local storage until its owner removes it.

import { computed, signal } from '@preact/signals';
import { say } from './language';
import { complain } from './notice';
import { hasFields, isCount, isOneOf, isString } from './shapes';
import { forget, parsed, recall, remember, rememberedNames, watch } from './storage';
import { keep, kept } from './tabStore';

const SHELF = 'work.';

export const WORK_KINDS = ['draft', 'program', 'game'] as const;

export type WorkKind = (typeof WORK_KINDS)[number];

export interface Work {
  id: string;
  kind: WorkKind;
  /** A game's is its board. */
  text: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

const isWork = hasFields<Work>({ id: isString, kind: isOneOf(WORK_KINDS), text: isString, time: isCount });
const workAt = (name: string) => parsed(() => recall(name), isWork);

const changes = signal(0);
const changed = () => (changes.value = changes.peek() + 1);
watch(SHELF, changed);

/** The newest first. Of those that are alike, only that one. */
export const works = computed(() => {
  const all = changes.value < 0 ? [] : rememberedNames(SHELF).flatMap((name) => workAt(name) ?? []);
  const distinct = new Map(all.sort((a, b) => a.time - b.time).map((work) => [work.kind + work.text, work]));
  return [...distinct.values()].sort((a, b) => b.time - a.time);
});

export const newest = (kind: WorkKind) => works.peek().find((work) => work.kind === kind);

export const freshId = () => Math.random().toString(36).slice(2);

let hasComplained = false;

export function shelve(id: string, kind: WorkKind, text: string): void {
  const isStored = remember(SHELF + id, JSON.stringify({ id, kind, text, time: Date.now() }));
  // It waits, because a change of view dismisses any notice.
  if (!isStored && !hasComplained) setTimeout(() => complain(() => say('work-not-kept')));
  hasComplained = !isStored;
  changed();
}

export function unshelve(kind: WorkKind, text: string): void {
  for (const name of rememberedNames(SHELF)) {
    const work = workAt(name);
    if (work?.kind === kind && work.text === text) forget(name);
  }
  changed();
}

/** The work that this tab last wrote under a name of its own. */
const lastWritten = (owner: string) => kept(`writes.${owner}`, isWork);

/** Makes later writes by `owner` change this work, or with none begin another. */
export const takeOver = (owner: string, work?: Work) => keep(`writes.${owner}`, work ?? null);

/** Stores the latest text of a drawing or a program. If another tab has changed that work meanwhile, both are kept. */
export function write(owner: string, kind: WorkKind, text: string): void {
  const last = lastWritten(owner);
  if (text.trim() === '') {
    takeOver(owner);
  } else if (text !== last?.text) {
    const id = last && workAt(SHELF + last.id)?.text === last.text ? last.id : freshId();
    shelve(id, kind, text);
    takeOver(owner, { id, kind, text, time: 0 });
  }
}
