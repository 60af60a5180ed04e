import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Dir } from '../engine/types';

export const ARROWS: Readonly<Record<string, Dir>> = { ArrowLeft: 'L', ArrowRight: 'R', ArrowUp: 'U', ArrowDown: 'D' };

export const isTyping = ({ target }: Event) =>
  (target instanceof Element && target.matches('.code')) ||
  target instanceof HTMLTextAreaElement ||
  target instanceof HTMLSelectElement ||
  (target instanceof HTMLInputElement && target.type !== 'range');

export const hasModifier = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** The key's name, in upper case if it is a letter. A Korean layout gives the Latin letter on the same key. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  return /^Key(.)$/.exec(code)?.[1] ?? key;
}

/** The system's keys for undo and redo. */
export function historyKey(event: KeyboardEvent): 'Undo' | 'Redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = keyName(event);
  if (key === 'Z') return event.shiftKey ? 'Redo' : 'Undo';
  return key === 'Y' && event.ctrlKey ? 'Redo' : undefined;
}

/** The shortcuts for whatever can be undone. */
export const undoKeys = (subject: { undo(): void; redo(): void }) => ({
  Z: () => subject.undo(),
  Undo: () => subject.undo(),
  Redo: () => subject.redo(),
});

/** Keys that work wherever the focus is, unless something there has a use for them. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const name = hasModifier(event) ? historyKey(event) : keyName(event);
      const action = name && latest.current[name];
      const isSliding = event.target instanceof HTMLInputElement && event.key in ARROWS;
      if (!action || event.defaultPrevented || isTyping(event) || isSliding) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
