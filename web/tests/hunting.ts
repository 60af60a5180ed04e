import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { CAROM, expect, PAGE } from './harness';

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sourceOf = (path: string) => readFileSync(inProject(path), 'utf8');

/** `examples/wrong.js` without its slip, and without the line that reads and prints. */
export const RIGHT_FUNCTION = sourceOf('examples/wrong.js')
  .replace('tilts > 11', 'tilts > 10')
  .replace(/^console\.log.*/m, '');
export const RIGHT_JAVASCRIPT = `${RIGHT_FUNCTION}console.log(fewest(require('fs').readFileSync(0, 'utf8')));`;
export const RIGHT_PYTHON = sourceOf('judges/solve_tilt.py');

/** Makes the hunt's own clock race, for a test that needs the first failure and not its explanation. */
export const hurry = (page: Page) =>
  page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 100;
  });

/** The editor replaces a plain box once it has loaded. */
export const programBox = (page: Page) => page.locator('.cm-content');

/** Firefox would add a line if this were filled in over several. */
export async function typeProgram(page: Page, source: string) {
  if (page.context().browser()?.browserType().name() !== 'chromium') await programBox(page).clear();
  await programBox(page).fill(source);
}

/** The editor lays out only the lines in sight, so this is the source as the tab has kept it. */
export const expectProgram = (page: Page, source: string) =>
  expect
    .poll(() => page.evaluate(() => JSON.parse(sessionStorage.getItem('carom.tab.program') ?? '""') as unknown))
    .toBe(source);

export async function start(page: Page, language: 'python' | 'javascript', source: string, problem = '13460') {
  if (page.url() === 'about:blank') await page.goto(`${PAGE}#hunt`);
  await typeProgram(page, source);
  await page.locator('#problem').selectOption(problem);
  await page.locator('#code-language').selectOption(language);
  await page.getByRole('button', { name: 'Find a counterexample' }).click();
}

/** The report's first symptom, `none` if it has none, or else the phase in which the hunt ended. */
export async function verdict(page: Page) {
  const result = page.locator('.result');
  await expect(result).toHaveAttribute('data-phase', /done|refused|noPython|stopped/, { timeout: 170_000 });
  const phase = await result.getAttribute('data-phase');
  return phase === 'done' ? page.locator('.report').getAttribute('data-symptom') : phase;
}

export async function hunt(...args: Parameters<typeof start>) {
  await start(...args);
  return verdict(args[0]);
}

export function huntNatively(file: string, problem: string) {
  const args = ['hunt', '--json', '--problem', problem, '--time', '0s', '--timeout', '1m', file];
  const { stdout } = spawnSync(CAROM, args, { encoding: 'utf8' });
  return JSON.parse(stdout) as { symptoms?: string[]; mistakes?: string[] };
}
