import { computed, signal } from '@preact/signals';
import { recall, remember } from './storage';

const darkSystem = matchMedia('(prefers-color-scheme: dark)');
const isSystemDark = signal(darkSystem.matches);
darkSystem.addEventListener('change', (event) => (isSystemDark.value = event.matches));

const chosen = signal(recall('theme'));

export const isDark = computed(() => chosen.value === 'dark' || (chosen.value !== 'light' && isSystemDark.value));

/** Switching back to the system's theme means following the system again. */
export function switchTheme(): void {
  const other = isDark.value ? 'light' : 'dark';
  chosen.value = isDark.value === isSystemDark.value ? other : 'system';
  remember('theme', chosen.value);
}

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
