// What outlasts the tab, where the browser allows it. Where it throws, all lasts for the visit.

const PREFIX = 'carom.';
const SETTINGS = ['language', 'theme'];

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const recall = (name: string) => attempt(() => localStorage.getItem(PREFIX + name)) ?? null;

/** Returns whether it was stored. */
export const remember = (name: string, value: string) =>
  attempt(() => {
    localStorage.setItem(PREFIX + name, value);
    return true;
  }) ?? false;

export const forget = (name: string) => attempt(() => localStorage.removeItem(PREFIX + name));

export const rememberedNames = (start: string) =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** The value in some JSON, unless that is missing or damaged. */
export function parsed<T>(json: () => string | null, isSound: (value: unknown) => value is T): T | undefined {
  const value = attempt((): unknown => JSON.parse(json() ?? ''));
  return isSound(value) ? value : undefined;
}

/** Calls `listener` whenever another tab has changed a value whose name begins so. */
export function watch(start: string, listener: (value: string | null) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(PREFIX + start)) listener(newValue);
  });
}

/** For a shared computer: only the settings stay, and every tab of the page starts afresh. */
export function forgetAll(): void {
  for (const name of rememberedNames('')) if (!SETTINGS.includes(name)) forget(name);
  remember('cleared', String(Math.random()));
  startAfresh();
}

function startAfresh(): void {
  attempt(() => {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  });
  history.replaceState(null, '', location.href.replace(/#.*/s, ''));
  location.reload();
}

export const followForgetting = () => watch('cleared', (value) => value !== null && startAfresh());
