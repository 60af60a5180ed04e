import { signal } from '@preact/signals';

interface Notice {
  /** A function, so that the words follow a change of language. */
  text: () => string;
  isError: boolean;
  /** Something to copy by hand. */
  attachment?: string | undefined;
}

const CONFIRMATION_MS = 2500;

/** The one passing message of the page. */
export const notice = signal<Notice | null>(null);

export function confirm(text: () => string): void {
  const shown = (notice.value = { text, isError: false });
  setTimeout(() => {
    if (notice.value === shown) notice.value = null;
  }, CONFIRMATION_MS);
}

/** It stays until it is dismissed, or another board opens. */
export function complain(text: () => string, attachment?: string): void {
  notice.value = { text, isError: true, attachment };
}
