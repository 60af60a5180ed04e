import { BLOCKED, CORNER, expect, linkTo, test, TWO_HOLES } from './harness';

test('a board that is pasted into the text replaces it, and Ctrl+Z or Back returns', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.source.click();
  await player.paste(TWO_HOLES);
  await expect(player.source).toHaveValue(TWO_HOLES);
  await player.expectFewest(1);
  await page.keyboard.press('Control+z');
  await expect(player.source).toHaveValue(CORNER);
  await player.paste('R.\n.O');
  await expect(player.source).toHaveValue('R.\n.O');
  await page.goBack();
  await expect(player.source).toHaveValue(CORNER);
});

test('a few cells, or rows from the text itself, are pasted at the caret', async ({ page, player }) => {
  await player.open();
  await player.edit('R.O\n...\n');
  for (const key of ['Control+a', 'Control+c', 'Control+End', 'Control+v']) await page.keyboard.press(key);
  await player.paste('.#.');
  await expect(player.source).toHaveValue('R.O\n...\nR.O\n...\n.#.');
});

test('an error after a board is not hidden by the answer of that board', async ({ page, player }) => {
  await player.open();
  await player.edit(`${CORNER}\n1 3\nR.0\n`);
  await expect(page.getByText('Board 2 of 2')).toBeVisible();
  await expect(player.answer).toHaveCount(0);
  await player.press('Previous board');
  await player.expectFewest(2);
});

test('a row that is pasted over a selected row replaces only that', async ({ player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.source.evaluate((area: HTMLTextAreaElement) => {
    area.focus();
    area.setSelectionRange(12, 19);
  });
  await player.paste('#R.O#B#');
  await expect(player.source).toHaveValue(CORNER.replace('#R..#B#', '#R.O#B#'));
});

test('painting changes one board of several, and a typo only on request', async ({ page, player }) => {
  const several = `One\n${CORNER}\n1 3\nR.0\n\n${BLOCKED}`;
  await player.open();
  await player.paste(several);
  await expect(page.getByText('Board 2 of 3')).toBeVisible();
  await player.paint(3, 4);
  await expect(player.button('Clear the board')).toBeDisabled();
  await expect(player.source).toHaveValue(several);
  await player.press('Next board');
  await player.expectFewest(1);

  for (const step of ['Previous board', 'Previous board']) await player.press(step);
  await player.paint(3, 4);
  const painted = several.replace('###.###', '#######');
  await expect(player.source).toHaveValue(painted);
  await player.press('Next board');
  await player.press('Paint anyway');
  await expect(player.source).toHaveValue(CORNER.replace('###.###', '#######'));
  await page.goBack();
  await expect(player.source).toHaveValue(painted);
});

test('a pasted link gives its board, also from within a sentence', async ({ player }) => {
  await player.open();
  await player.paste(linkTo(BLOCKED));
  await expect(player.source).toHaveValue(BLOCKED);
  await player.source.click();
  await player.paste(`Try [this one](${linkTo(CORNER)})!`);
  await expect(player.source).toHaveValue(CORNER);
  await player.expectFewest(2);
});
