// Work in progress is kept in session storage, which outlasts a reload and which no other tab can write to. What is small
// is shared with later tabs too. Drawings and programs get there by shelf.ts.

import { signal, type Signal } from '@preact/signals';
import { parsed, recall, remember } from './storage';

const PREFIX = 'carom.tab.';
const SHARED = 'last.';

/** Browsers allow about five million characters. Making room for more than this would cost all other work. */
const MOST_CHARACTERS = 2_500_000;

/** What the storage refused, or gave up to make room. It lasts until the next reload. */
const unstored = new Map<string, string>();

/** What was kept under `name`, unless it is missing or damaged. */
export function kept<T>(name: string, isSound: (value: unknown) => value is T): T | undefined {
  const own = () => unstored.get(PREFIX + name) ?? sessionStorage.getItem(PREFIX + name);
  return parsed(own, isSound) ?? parsed(() => recall(SHARED + name), isSound);
}

/** Like `keep`, and a later tab begins with it too. */
export function share(name: string, value: unknown): void {
  keep(name, value);
  remember(SHARED + name, JSON.stringify(value));
}

export function keep(name: string, value: unknown): void {
  const [key, json] = [PREFIX + name, JSON.stringify(value)];
  try {
    if (json.length > MOST_CHARACTERS) throw new Error('too long to store');
    while (!store(key, json)) evictLargest();
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
  }
}

/** A signal that starts with what was kept under `name`, and shares each later value. */
export function keptSignal<T>(name: string, isSound: (value: unknown) => value is T, initial: T): Signal<T> {
  const held = signal(kept(name, isSound) ?? initial);
  held.subscribe((value) => share(name, value));
  return held;
}

function store(key: string, json: string): boolean {
  try {
    sessionStorage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}

/** Only huge pastes fill the storage, so they go before any drawing or game. Throws if nothing is left. */
function evictLargest(): void {
  const [largest] = Object.entries<string>(sessionStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .sort(([, a], [, b]) => b.length - a.length);
  if (!largest) throw new Error('the session storage is full');
  unstored.set(...largest);
  sessionStorage.removeItem(largest[0]);
}
