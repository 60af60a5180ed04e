import AxeBuilder from '@axe-core/playwright';
import { BLOCKED, carom, CORNER, expect, test } from './harness';

const words = (text: string) => text.replaceAll('| ', '').split(/\s+/).join(' ');

for (const [board, method, name] of [
  [CORNER, 'bfs', 'Breadth-first search'],
  [CORNER, 'backtrack', 'Backtracking'],
  [BLOCKED, 'union-find', 'Union-find'],
] as const) {
  test(`${method} shows the command's rows and counts`, async ({ page, player, browserName }) => {
    await player.open(board);
    await player.press('Watch an algorithm solve it');
    if (method === 'backtrack') await player.press(name);
    await expect(player.title).toHaveText(name);
    await expect(page.locator('.trace li')).toHaveCount(1);
    await page.getByRole('slider').press('End');
    await expect(page.locator('.lesson .blocks')).toBeVisible();
    const printed = words(carom(['explain', '--lang', 'en', '--method', method], board));
    const shown = await page.locator('.trace li, .lesson .blocks :is(p, dd)').allInnerTexts();
    expect(shown.length).toBeGreaterThan(8);
    for (const text of shown) expect(printed).toContain(words(text.trim()));
    if (browserName === 'chromium') expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test('the board and the queue follow the steps, and the game is still there afterwards', async ({ page, player }) => {
  await player.open(CORNER);
  await player.tilt('RD');
  await player.press('Watch an algorithm solve it');
  await expect(page.locator('.memory span')).toHaveText(['start']);
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,2)');
  await player.tilt('RRR');
  await expect(page.locator('.memory span')).toHaveText(['R']);
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,4)');
  await page.keyboard.press('Escape');
  await expect(player.count).toHaveText('2');
});

test('a lesson is a place of its own for Back and a reload, and says why a cut is safe', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Watch an algorithm solve it');
  await player.press('Backtracking');
  await player.tilt('R');
  await page.reload();
  await expect(player.title).toHaveText('Backtracking');
  await expect(page.locator('.reason')).toContainText('The position is the same');
  await page.goBack();
  await expect(player.button('Hint')).toBeVisible();
});

test('steps that are left out can be opened', async ({ page, player }) => {
  await player.open(carom(['generate', 'tilt', '--fewest', '20', '--seed', '1']));
  await player.press('Watch an algorithm solve it');
  const [slider, steps] = [page.getByRole('slider'), async () => Number(await slider.getAttribute('max'))];
  await slider.press('End');
  const before = await steps();
  await player.button('Show them').first().click();
  await expect.poll(steps).toBeGreaterThan(before);
});

test('union-find turns the gargoyles as its steps say, and ends on the solved board', async ({ page, player }) => {
  await player.open('1 2\nVV\n');
  await player.press('Watch an algorithm solve it');
  const upright = page.locator('.statue.upright');
  await expect(upright).toHaveCount(2);
  await page.getByRole('slider').press('End');
  await page.locator('.trace li', { hasText: 'join 1H with 2H' }).click();
  await expect(upright).toHaveCount(0);

  await player.open(BLOCKED);
  await player.press('Watch an algorithm solve it');
  await page.getByRole('slider').press('End');
  await expect(page.locator('.trace li').last()).toContainText('= 1');
  await expect(upright).toHaveCount(0);
});
