import { BLOCKED, carom, CORNER, expect, PAGE, test } from './harness';

const TITLE = '<img src=x onerror=alert(1)> 첫 판';
const LINK = carom(['pack', '--page', PAGE], `Week 3\n\n${TITLE}\n${CORNER}\n${BLOCKED}\nLast\n1 3\nORB\n`).trim();

test('a pack plays level after level, gives nothing away, and goes on in a later visit', async ({ page, player }) => {
  await page.goto(LINK);
  await expect(player.title).toHaveText(TITLE);
  await expect(page.locator('.about')).toHaveText('Difficulty: 2.');
  await expect(page.locator('main')).not.toContainText('RD');
  await player.tilt('RD');
  await player.press('Next puzzle');
  await expect(player.title).toHaveText('Level 2');
  expect(page.url()).toBe(LINK);

  await page.evaluate(() => sessionStorage.clear());
  await page.goto('about:blank');
  await page.goto(LINK);
  await player.gargoyle('1,1').click();
  await player.press('Next puzzle');
  await expect(player.button('3 of 3')).toBeVisible();
  await player.expectFewest(-1);
  await player.press('Next puzzle');
  await expect(player.title).toHaveText('Week 3');
  await expect(page.getByRole('img', { name: 'Solved' })).toHaveCount(3);
  await page.goBack();
  await expect(player.title).toHaveText('Last');
});

test('a link to a pack may be pasted with its message, and one that was cut says so', async ({ page, player }) => {
  await page.goto(LINK.slice(0, -8));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await player.paste(`Try these (${LINK}).`);
  await expect(player.title).toHaveText(TITLE);
});

test('a pack is made and changed in the page', async ({ page, context, player }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async () => {
    await player.press('Copy link');
    await expect(page.getByRole('alert')).toContainText('whole pack');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto(LINK);
  expect(await copied()).toBe(LINK);
  await player.press('Edit');
  await expect(page.getByText('Board 1 of 3')).toBeVisible();
  await player.press('Add a board');
  await player.press('Red');
  await player.paint(2, 2);
  await player.press('Hole');
  await player.paint(2, 6);
  await page.goto(await copied());
  await expect(player.title).toHaveText(TITLE);
  await player.press('1 of 4');
  await expect(player.title).toHaveText('Week 3');
  await player.press(/^Level 4 /);
  await player.expectFewest(1);
});
