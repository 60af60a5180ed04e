// What matters is on the screen, and stays under the pointer.

import type { Locator } from '@playwright/test';
import { BLOCKED, carom, CORNER, expect, solveNatively, test } from './harness';

/** Rounding may cost a fraction of a pixel. */
const expectOnScreen = (element: Locator) => expect(element).toBeInViewport({ ratio: 0.99 });

const placesOf = (buttons: Locator) =>
  buttons.evaluateAll((all: HTMLElement[]) =>
    all.map((button) => [button.offsetLeft, button.offsetTop, button.offsetWidth]),
  );

for (const [width, height] of [
  [360, 640],
  [390, 720],
  [1280, 720],
] as const) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test('the controls, the status and an error need no scrolling', async ({ page, player }) => {
      await player.open();
      for (const puzzle of [0, 1]) {
        await page.locator('.puzzles button').nth(puzzle).click();
        await expect(player.answer).toBeVisible();
        for (const otherLanguage of ['한국어', 'English']) {
          for (const part of await page.locator('.board, .pad, .actions, .status').all()) await expectOnScreen(part);
          await player.press(otherLanguage);
        }
      }
      await player.open(CORNER);
      await player.press('Edit');
      await player.press('Clear the board');
      // Playwright scrolls to what it presses, in Firefox even if that is in sight.
      await page.evaluate(() => scrollTo(0, 0));
      await expectOnScreen(page.locator('.board'));
      await expectOnScreen(player.faults.getByText('no red marble'));
    });

    test('no press moves a button', async ({ page, player }) => {
      const expectStill = async (buttons: Locator, presses: string[]) => {
        await expect(player.answer).toBeVisible();
        const before = await placesOf(buttons);
        for (const name of presses) {
          await player.press(name);
          expect(await placesOf(buttons), name).toEqual(before);
        }
      };
      await player.open(CORNER);
      await expectStill(page.locator('.controls button'), ['Hint', 'Solution', 'Solution', 'Tilt right', 'Tilt down']);
      await player.open(BLOCKED);
      await expectStill(page.locator('.actions button'), ['Hint', 'Groups', 'Solution']);
      await player.press('Edit');
      await expectStill(page.locator('.sizing button'), ['Rows: one more', 'Columns: one fewer', 'Clear the board']);
      await player.paste(`${CORNER}\n${BLOCKED}`);
      await expectStill(page.locator('.pager button'), ['Next board']);
    });
  });
}

for (const [width, height] of [
  [667, 331],
  [375, 553],
] as const) {
  test(`at ${width}x${height} a win and a dead end need no scrolling`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await player.open();
    await player.expectFewest(4);
    await player.tilt(solveNatively(await player.shownBoard())[0]?.moves ?? '');
    for (const part of [page.locator('.board'), player.status.getByText('Perfect'), player.button('Next puzzle')])
      await expectOnScreen(part);
    await player.open('2 4\n.R..\n#O##\n');
    await player.tilt('L');
    await expectOnScreen(player.status.getByText('no way to win'));
  });
}

test('a large mirror board has the width of a phone, and its status is in sight', async ({ page, player }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await player.open(carom(['generate', 'mirror', '--size', '12x12', '--seed', '1']));
  await expect(player.answer).toBeVisible();
  expect((await page.locator('.board').boundingBox())?.width).toBeGreaterThan(345);
  await expectOnScreen(player.status);
});

test('the second half of a double press does not land on what the first brought up', async ({ player }) => {
  await player.open(CORNER);
  await player.tilt('R');
  await player.pressTwice('Solution');
  await expect(player.button('Solution')).toHaveAttribute('aria-pressed', 'false');
  await expect(player.count).toHaveText('1');

  await player.paste('1 3\nR.0\n');
  await player.pressTwice('Paint anyway');
  await expect(player.button('Wall')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on a board that scrolls', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a hint is brought into view', async ({ page, player }) => {
    await player.open(`${`${'.'.repeat(40)}\n`.repeat(39)}${'.'.repeat(38)}H#\n`);
    await player.press('Hint');
    await expectOnScreen(page.locator('.ring'));
    await expectOnScreen(player.button('Hint'));
  });

  test('each step of a proof is brought into view, and its sentence stays there', async ({ page, player }) => {
    await player.open(carom(['generate', 'mirror', '--size', '40x40', '--impossible', '--seed', '1']));
    await player.press('Why?');
    await expect(page.locator('.ring')).toBeInViewport({ ratio: 0.8 });
    const steps = page.locator('.proof button');
    for (const step of [steps.first(), steps.last()]) {
      await step.click();
      await expect(page.locator('.ring')).toBeInViewport({ ratio: 0.8 });
      await expectOnScreen(step);
    }
  });
});
