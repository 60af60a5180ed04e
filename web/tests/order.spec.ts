import type { Page } from '@playwright/test';
import { carom, expect, middleOf, test, type Player } from './harness';

async function fillIn(player: Player, side: number, fewest: number) {
  await player.enterNumber('Rows', side);
  await player.enterNumber('Columns', side);
  await player.enterNumber('Fewest tilts', fewest);
}

/** Nothing proves this order impossible, and no search fills it. */
async function orderInVain(page: Page, player: Player) {
  await player.open();
  await player.press('New');
  await fillIn(player, 12, 9999);
  await page.getByLabel('Seed').fill('1');
  await player.press('Make it');
}

test('an order that cannot be met gets the reason of the command line', async ({ page, player }) => {
  await player.open();
  await player.press('New');
  for (const [side, fewest, reason] of [
    [9, 9999, 'a board of 9x9 has too few positions'],
    [3, 1, 'do not fit inside the outer wall'],
    [5, 40, 'the most tilts are proved to be'],
  ] as const) {
    await fillIn(player, side, fewest);
    await expect(page.getByRole('status')).toBeEmpty();
    await player.press('Make it');
    await expect(page.getByRole('status')).toContainText(reason);
    expect(() => carom(['generate', 'tilt', `--size=${side}x${side}`, `--fewest=${fewest}`])).toThrow(reason);
  }
});

test('the search for an order gives up when the command line would', async ({ page, player }) => {
  await page.clock.install();
  await orderInVain(page, player);
  await page.clock.fastForward(30_000);
  await expect(page.getByRole('status')).toContainText('Time ran out after 30 seconds');
  await player.press('New seed');
  await expect(player.button('Stop')).toBeVisible();
  await expect(page.getByLabel('Seed')).not.toHaveValue('1');
});

test('Try again takes the place of Stop, and runs the order as it is now', async ({ page, player }) => {
  await orderInVain(page, player);
  const place = await middleOf(player.button('Stop'));
  await player.pressTwice('Stop');
  await expect(page.getByRole('status')).toContainText('Stopped.');
  await page.mouse.move(0, 0);
  await expect.poll(() => middleOf(player.button('Try again'))).toEqual(place);

  await fillIn(player, 6, 3);
  await player.press('Try again');
  await player.expectFewest(3);
  await page.reload();
  await expect(player.title).toContainText('Seed 1');
});

test('a seed that is none gets a reason in place of the command', async ({ page, player }) => {
  await player.open();
  await player.press('New');
  for (const seed of ['', '-1', '1; ls', '18446744073709551616']) {
    await page.getByLabel('Seed').fill('7');
    await expect(page.locator('code')).toContainText('--seed 7');
    await page.getByLabel('Seed').fill(seed);
    await expect(page.getByText('A seed is a whole number')).toBeVisible();
    await expect(page.locator('code')).toHaveCount(0);
    await expect(player.button('Make it')).toBeDisabled();
  }
});
