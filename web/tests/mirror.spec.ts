import { BLOCKED, carom, expect, solveNatively, test } from './harness';

test('the first mirror puzzle is won by clicking', async ({ page, player }) => {
  await player.open();
  await player.press('Mirror');
  await expect(page.locator('.rules')).toContainText('obstacle');
  const [best] = solveNatively(player.linkedBoard);
  await player.expectFewest(best?.fewest);
  await expect(page.locator('.sparks')).not.toHaveAttribute('data-count', '0');
  for (const cell of best?.rotate ?? []) await player.gargoyle(cell.join()).click();
  await expect(player.status).toContainText('Perfect! Solved in 1 rotation.');
  await expect(page.locator('.sparks')).toHaveAttribute('data-count', '0');
});

test('beams follow each rotation, and turning back undoes it', async ({ page, player }) => {
  await player.open(BLOCKED);
  await expect(player.status).toContainText('2 beams fail');
  await expect(page.locator('.sparks')).toHaveAttribute('data-count', '2');
  await player.gargoyle('1,3').click();
  await expect(page.locator('.sparks')).toHaveAttribute('data-count', '1');
  await expect(player.count).toHaveText('1');
  await player.gargoyle('1,3').click();
  await expect(player.count).toHaveText('0');
  await player.press('Undo');
  await expect(player.gargoyle('1,3')).toHaveAccessibleName(/up and down/);
});

test('a win that is not the best gives both counts, and its restart can be undone', async ({ player }) => {
  await player.open('1 3\nVHH\n');
  for (const at of ['1,2', '1,3']) await player.gargoyle(at).click();
  await expect(player.status).toContainText('Solved in 2 rotations. It can be done in 1.');
  await player.press('Restart');
  await expect(player.count).toHaveText('0');
  await player.press('Undo');
  await expect(player.count).toHaveText('2');
});

test('it is won by keyboard alone', async ({ page, player }) => {
  await player.open('2 3\nH.V\n..#\n');
  await player.expectFewest(1);
  await player.button('Dark theme').focus();
  await page.keyboard.press('Tab');
  await expect(player.gargoyle('1,1')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(player.status).toContainText('Solved in 1 rotation.');
});

test('hints lead to an optimal solution', async ({ player }) => {
  await player.open(carom(['generate', 'mirror', '--size', '6x6', '--fewest', '4', '--seed', '1']));
  for (let hints = 0; hints < 4; hints++) {
    await player.press('Hint');
    await expect(player.status).toContainText('Rotate the gargoyle at');
    await player.gargoyle(/\((.*)\)/.exec(await player.status.innerText())?.[1] ?? '').click();
  }
  await expect(player.status).toContainText('Perfect! Solved in 4 rotations.');
});

test('groups and the optimal rotations are shown', async ({ page, player }) => {
  await player.open('3 4\nV.H.\n#...\n...V\n');
  await player.press('Groups');
  await expect(page.locator('.badge')).toHaveText(['a', 'a', 'b']);
  await expect(page.getByRole('listitem').first()).toContainText('but a beam hits an obstacle');
  await player.press('Solution');
  await expect(player.status).toHaveText('1 rotation: (1,1)');
  await expect(player.gargoyle('1,1')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.sparks')).toHaveAttribute('data-count', '0');
  await expect(player.count).toHaveText('0');
});

test('an impossible board gets the proof that the command line gives', async ({ page, player }) => {
  const board = carom(['generate', 'mirror', '--size', '7x7', '--impossible', '--seed', '1']);
  await player.open(board);
  await player.expectFewest(null);
  const native = carom(['explain', '--lang', 'en'], board).replace(/\s+/g, ' ');
  const steps = await page.getByRole('listitem').allTextContents();
  expect(steps.length).toBeGreaterThan(1);
  for (const step of steps) expect(native).toContain(step.replace(/^\d+/, '$&. '));

  await page.getByRole('listitem').last().click();
  await expect(page.locator('.badge')).not.toHaveCount(0);
  await expect(page.locator('.sparks')).toHaveAttribute('data-count', '1');
});

test('each step of a proof that is a loop lights its gargoyle, and the last the whole loop', async ({
  page,
  player,
}) => {
  await player.open(carom('generate mirror --size 6x6 --impossible --density 0.5 --seed 1'.split(' ')));
  const steps = page.locator('.proof button');
  const brightBeams = page.locator('.board > .beams path:not([d=""])');
  await expect(steps.first()).toContainText('Suppose');
  for (const step of await steps.all()) {
    await step.click();
    const subject = /(\(\d+,\d+\)) (is|would be)/.exec(await step.innerText())?.[1] ?? '';
    const place = await player.gargoyle(subject.slice(1, -1)).getAttribute('transform');
    await expect(page.locator('.ring')).toHaveAttribute('transform', place ?? '');
  }
  expect(await brightBeams.count()).toBeGreaterThan(1);
});
