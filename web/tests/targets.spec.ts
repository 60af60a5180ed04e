import { expect, test } from './harness';

test('a sliders file is played, and its targets are painted', async ({ page, player }) => {
  await player.open('3\r\no, ., .\r\n., #, .\r\n., ., .\r\n2, 2\r\n');
  await player.expectFewest(2);
  await player.tilt('RD');
  await expect(player.status).toContainText('Perfect');

  await player.press('Edit');
  await player.press('Blue');
  await player.paint(3, 3);
  await player.expectFewest(0);
  await player.press('Target');
  await player.paint(3, 3);
  await expect(player.source).toHaveValue('3 3\nR..\n.#.\n..B\ntarget 3,3 red\n');
  await expect(page.locator('.board .target')).toHaveAttribute('data-kind', 'red');
  await player.press('Hole');
  await player.paint(1, 3);
  await expect(player.source).toHaveValue('3 3\nR.O\n.#.\n..B\n');
});
