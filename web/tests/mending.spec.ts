// The Hunt view as a place to mend code.

import { expect, PAGE, test } from './harness';
import {
  expectProgram,
  hunt,
  hurry,
  programBox,
  RIGHT_JAVASCRIPT,
  sourceOf,
  start,
  typeProgram,
  verdict,
} from './hunting';

test('the editor numbers and indents lines, and marks the one that crashes', async ({ page, player }) => {
  await hurry(page);
  await page.goto(`${PAGE}#hunt`);
  await programBox(page).click();
  await page.keyboard.type('if input():\nprint(1 // 0)');
  await expectProgram(page, 'if input():\n    print(1 // 0)');
  await expect(page.locator('.cm-lineNumbers')).toContainText('2');
  await player.press('Find a counterexample');
  expect(await verdict(page)).toBe('crash');
  await expect(page.locator('.marked')).toHaveText('print(1 // 0)');
  await programBox(page).press('x');
  await expect(page.locator('.marked')).toHaveCount(0);
});

test('a hang is said while it is waited out', async ({ page }) => {
  await start(page, 'javascript', 'require("fs").readFileSync(0); for (;;);');
  await expect(page.locator('.result')).toContainText('seems to hang');
  expect(await verdict(page)).toBe('timeout');
});

test('a longer hunt goes on where the last ended, and is not offered for another source', async ({ page, player }) => {
  await hurry(page);
  const fresh = async () => Number(/(\d+) fresh/.exec(await page.locator('.report').innerText())?.[1]);
  expect(await hunt(page, 'javascript', RIGHT_JAVASCRIPT)).toBe('none');
  const before = await fresh();
  await player.press('Hunt for a minute more');
  expect(await verdict(page)).toBe('none');
  expect(await fresh()).toBeGreaterThan(before);
  await programBox(page).press(';');
  await expect(player.button('Hunt for a minute more')).toHaveCount(0);
});

test('each program gets its own language, and its own command', async ({ page }) => {
  await page.goto(`${PAGE}#hunt`);
  await typeProgram(page, 'print(1)');
  await page.locator('#code-language').selectOption('javascript');
  await typeProgram(page, '\ufeffimport sys');
  await expect(page.locator('#code-language')).toHaveValue('python');
  await expectProgram(page, 'import sys');
  await typeProgram(page, 'public class Main { public static void main(String[] a) {} }');
  await expect(page.locator('main')).toContainText(/Ask whoever[^]*carom hunt --problem 13460 Main\.java/);
});

test('a missing brace is reported within the source', async ({ page }) => {
  expect(await hunt(page, 'javascript', 'if (true) {\n  console.log(1);\n')).toBe('refused');
  await expect(page.locator('.result')).toContainText(/main\.js:2[^]*brackets do not match/);
  await expect(page.locator('.marked')).toContainText('console.log');
});

test('on a phone the cause comes first, boards are drawn, and the game knows the limit', async ({ page, player }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  expect(await hunt(page, 'javascript', sourceOf('examples/wrong.js'))).toBe('wrong-answer');
  await expect(page.getByText('Likely mistake')).toBeInViewport();
  await expect(page.locator('.report pre:visible', { hasText: '###' })).toHaveCount(0);
  await expect(page.locator('.sketch .board').first()).toBeVisible();
  await page.locator('.counterexample .board').click();
  await player.tilt('RDRDRDRDRDR');
  await expect(player.status).toContainText('the problem allows only 10');
});
