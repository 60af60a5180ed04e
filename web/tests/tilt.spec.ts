import { CORNER, expect, PAGE, solveNatively, test, TWO_HOLES } from './harness';

test('the opening puzzle is won with the arrow keys, and leads to the next', async ({ page, player }) => {
  await player.open();
  await expect(page.locator('.rules')).toContainText('Sink every red');
  const opening = await player.shownBoard();
  const [best] = solveNatively(opening);
  await player.expectFewest(best?.fewest);
  await player.tilt(best?.moves ?? '');
  await expect(player.status).toContainText('Perfect!');
  await expect(player.marble('red')).toHaveAttribute('data-at', 'sunk');

  await player.press('Next puzzle');
  await expect(page.getByRole('heading')).toContainText('Puzzle 2');
  await page.goBack();
  await expect(page.getByRole('heading')).toContainText('Puzzle 1');
  await page.reload();
  await player.press('Gallery');
  await expect(page.getByRole('img', { name: 'Solved' })).toHaveCount(1);
});

test('buttons tilt, undo and restart, and a tilt that moves nothing is free', async ({ player }) => {
  await player.open(CORNER);
  await player.press('Tilt up');
  await player.press('Tilt right');
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,4)');
  await expect(player.count).toHaveText('1');
  await player.press('Undo');
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,2)');
  await player.tilt('RLRD');
  await expect(player.status).toContainText('Solved in 4 tilts. It can be done in 2.');
  await player.press('Restart');
  await expect(player.count).toHaveText('0');
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,2)');
});

test('a drag of the mouse tilts', async ({ page, player }) => {
  await player.open(CORNER);
  await page.mouse.move(...(await player.pointOf(2, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await player.pointOf(2, 4)));
  await page.mouse.up();
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,4)');
});

test('a restart can be undone, and Ctrl+Z and Ctrl+Shift+Z work', async ({ page, player }) => {
  await player.open(CORNER);
  await player.tilt('RLR');
  await player.press('Restart');
  await expect(player.count).toHaveText('0');
  await player.press('Undo');
  await expect(player.count).toHaveText('3');
  await page.keyboard.press('Control+z');
  await expect(player.count).toHaveText('2');
  await page.keyboard.press('Control+Shift+z');
  await expect(player.count).toHaveText('3');
});

test('sinking blue loses, and undo takes it back', async ({ player }) => {
  await player.open(TWO_HOLES);
  await player.tilt('LR');
  await expect(player.status).toContainText('Blue fell in');
  await expect(player.count).toHaveText('1');
  await player.tilt('zR');
  await expect(player.status).toContainText('Solved in 1 tilt.');
});

test('a position that cannot be won is noticed', async ({ player }) => {
  // Once red has left the middle column, nothing stops it there again.
  await player.open('2 3\n.R.\n#O#\n');
  await player.tilt('L');
  await expect(player.status).toContainText('no way to win from here');
  await expect(player.button('Hint')).toBeDisabled();
  await player.press('Undo');
  await expect(player.status).not.toContainText('no way to win');
});

test('hints give one move at a time, also off the best line', async ({ player }) => {
  await player.open(CORNER);
  await player.tilt('RL');
  await player.press('Hint');
  await expect(player.status).toHaveText('Tilt right. From here it takes 2 tilts.');
  await expect(player.count).toHaveText('2');
  await player.tilt('R');
  await expect(player.status).not.toContainText('From here');
  await player.tilt('h');
  await expect(player.status).toHaveText('Tilt down. From here it takes 1 tilt.');
});

test('the solution plays back and can be scrubbed, and the game waits', async ({ page, player }) => {
  await player.open(CORNER);
  await player.tilt('RL');
  await player.press('Solution');
  await expect(player.marble('red')).toHaveAttribute('data-at', 'sunk');
  await page.getByRole('slider').fill('1');
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,4)');
  await page.keyboard.press('Escape');
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,2)');
  await expect(player.count).toHaveText('2');
});

test('an impossible board says why, and shows it', async ({ page, player }) => {
  await player.open('1 3\nORB\n');
  await player.expectFewest(null);
  await expect(player.status).toContainText('Blue falls whenever the last red does');
  await player.press('Why?');
  await expect(player.marble('blue')).toHaveAttribute('data-at', 'sunk');

  await player.open('1 4\nR.#O\n');
  await expect(player.status).toContainText('only the 2 cells');
  await expect(page.locator('.confines')).toBeVisible();
  await expect(page.locator('.shade')).toHaveCount(0);
  await player.press('Why?');
  await expect(page.locator('.shade')).toBeVisible();
});

test('a win without help earns a star, Enter goes on, and the bare address leads on too', async ({ page, player }) => {
  const win = async () => player.tilt(solveNatively(await player.shownBoard())[0]?.moves ?? '');
  await player.open();
  await player.expectFewest(4);
  expect(new URL(page.url()).hash).toBe('');
  await win();
  await expect(player.status).toContainText('earns a star');
  await expect(player.button('Next puzzle')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(player.title).toContainText('Puzzle 2');
  await player.press('Hint');
  await win();
  await expect(player.status).toContainText('Perfect');
  await player.press('Gallery');
  await expect(page.getByRole('img', { name: 'Solved' })).toHaveCount(2);
  await expect(page.getByRole('img', { name: 'without a hint' })).toHaveCount(1);
  await player.press(/^Puzzle 1 /);
  await win();
  await player.press('Next puzzle');
  await expect(player.title).toContainText('Puzzle 3');
  const tab = await page.context().newPage();
  await tab.goto(PAGE);
  await expect(tab.getByRole('heading', { level: 1 })).toContainText('Puzzle 3');
});
