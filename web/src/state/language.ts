import { signal } from '@preact/signals';
import * as engine from 'carom-engine';
import type { Language, Prose } from '../engine/types';
import { recall, remember } from './storage';

const isLanguage = (tag: string | null | undefined): tag is Language => tag === 'en' || tag === 'ko';

const preferences = [recall('language'), ...navigator.languages.map((tag) => tag.toLowerCase().split('-')[0])];

export const language = signal<Language>(preferences.find(isLanguage) ?? 'en');

export function switchLanguage(): void {
  language.value = language.value === 'en' ? 'ko' : 'en';
  remember('language', language.value);
}

/** A message of the engine, in the page's language. */
export const say = (id: string, values: Record<string, string | number> = {}): string =>
  engine.say(language.value, id, JSON.stringify(values));

/** The page's language out of something that the engine said in all. */
export const tell = <T>(prose: Prose<T>): T => prose[language.value];
