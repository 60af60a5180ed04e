// What release 0.1.0 put into links and into the browser's storage. These values are never updated.

import { expect, PAGE, solveNatively, test } from './harness';

const SOLVED = [
  '7 7\n#######\n#.....#\n#...R.#\n##....#\n#O.#..#\n#.B...#\n#######\n',
  '6 6\n######\n#..BR#\n#.#..#\n#....#\n##.O##\n######\n',
];

test('its links open their boards, ready to play', async ({ page, player }) => {
  await page.goto(`${PAGE}#board=2%203%0AR.%23%0A..O%0A`);
  await player.expectFewest(2);
  await player.tilt('DR');
  await expect(player.status).toContainText('Perfect');
  await page.goto(`${PAGE}#board=2%204%0AV%2F%5CH%0A%23...%0A`);
  await expect(player.gargoyle('1,4')).toBeVisible();
  await player.expectFewest(1);
});

test('a tab of it neither loses its solved marks nor erases newer ones', async ({ context, player }) => {
  await player.open(SOLVED[0]);
  await player.expectFewest(5);
  await player.tilt(solveNatively(await player.shownBoard())[0]?.moves ?? '');
  await expect(player.status).toContainText('Perfect');
  const released = await context.newPage();
  await released.goto(PAGE);
  // It writes the marks that it loaded with and its own, whatever was stored since.
  await released.evaluate((board) => localStorage.setItem('carom.solved', board), SOLVED[1] ?? '');
  const stored = () => released.evaluate(() => localStorage.getItem('carom.solved')?.split(';').sort());
  await expect.poll(stored).toEqual(SOLVED.toSorted());
});

test('its settings and solved marks are kept, also once more are added', async ({ page, player }) => {
  await player.open();
  await page.evaluate((solved) => {
    localStorage.clear();
    localStorage.setItem('carom.language', 'ko');
    localStorage.setItem('carom.theme', 'dark');
    localStorage.setItem('carom.solved', solved.join(';'));
    sessionStorage.clear();
  }, SOLVED);
  await page.goto('about:blank');
  await player.open();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await player.press('English');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Puzzle 1');
  await player.expectFewest(4);
  await player.tilt(solveNatively(await player.shownBoard())[0]?.moves ?? '');
  await expect(player.status).toContainText('Perfect');
  await player.press('Gallery');
  await expect(page.getByRole('img', { name: 'Solved' })).toHaveCount(3);
});
