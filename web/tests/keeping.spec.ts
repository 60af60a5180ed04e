// No work is lost: not by a reload, by Back, by the puzzle switch or to another tab.

import { BLOCKED, CORNER, expect, Player, solveNatively, test } from './harness';

const UNFINISHED = '5 7\n#######\n#.....#\n#.#...#\n#.....#\n#######\n';

async function drawUnfinished(player: Player) {
  await player.open(CORNER);
  await player.press('Edit');
  await player.press('Clear the board');
  await player.paint(3, 3);
}

test('a drawing that is no board yet outlasts a reload, with its undo and its brush', async ({ page, player }) => {
  await drawUnfinished(player);
  await player.press('Hole');
  await page.reload();
  await expect(player.source).toHaveValue(UNFINISHED);
  await expect(player.answer).toHaveCount(0);
  await player.press('Gallery');
  await player.press('Edit');
  await expect(player.button('Hole')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Undo');
  await player.press('Undo');
  await expect(player.source).toHaveValue(CORNER);
});

test('it outlasts Back, the puzzle switch, another board and leaving the page', async ({ page, player }) => {
  await drawUnfinished(player);
  await page.goBack();
  await expect(player.view).toHaveText('Play');
  await player.press('Edit');
  await expect(player.source).toHaveValue(UNFINISHED);

  await player.press('Mirror');
  await expect(player.source).toHaveValue(/V/);
  await page.reload();
  await player.press('Tilt');
  await expect(player.source).toHaveValue(UNFINISHED);

  for (const puzzle of [/^Puzzle 2 /, /^Puzzle 3 /]) {
    await player.press('Gallery');
    await player.press(puzzle);
  }
  await player.press('Edit');
  await player.press('Undo');
  await expect(player.source).toHaveValue(UNFINISHED);

  await page.goto('about:blank');
  await player.open();
  await expect(player.source).toHaveValue(UNFINISHED);
});

test('a stroke outlasts a reload that comes before the address has changed', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await page.evaluate(() => (history.replaceState = () => undefined));
  await player.paint(3, 4);
  await page.reload();
  await expect(player.source).toHaveValue(CORNER.replace('###.###', '#######'));
  await player.expectFewest(null);
});

test('a draft that was typed into the other puzzle does not trap the switch', async ({ player }) => {
  await player.open(CORNER);
  await player.edit(BLOCKED);
  await expect(player.button('Mirror')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Tilt');
  await expect(player.source).toHaveValue(CORNER);
});

test('a title that begins with H leaves the drawing of the other puzzle alone', async ({ page, player }) => {
  await player.open(BLOCKED);
  await player.press('Edit');
  await player.paint(2, 2);
  await player.press('Tilt');
  await player.source.fill('');
  await page.keyboard.type('Hard one');
  await player.source.fill(`Hard one\n${CORNER}`);
  await player.press('Mirror');
  await expect(player.source).toHaveValue(BLOCKED.replace('#..', '##.'));
});

test('Back and Forward go through the views', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.paint(3, 3);
  const painted = await player.source.inputValue();
  await player.press('Play it');
  await player.press('Gallery');
  await page.goBack();
  await expect(player.view).toHaveText('Play');
  await page.goBack();
  await expect(player.source).toHaveValue(painted);
  await page.goBack();
  await expect(player.view).toHaveText('Play');
  await expect.poll(() => player.linkedBoard).toBe(CORNER);
  await page.goForward();
  await expect(player.source).toHaveValue(painted);
});

test('games of both puzzles outlast the switch, a reload and Back', async ({ page, player }) => {
  await player.open(CORNER);
  await player.tilt('RLR');
  await player.open(BLOCKED);
  await player.gargoyle('1,3').click();
  await page.reload();
  await expect(player.gargoyle('1,3')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Tilt');
  await expect(player.count).toHaveText('3');
  await player.press('Undo');
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,2)');
  await page.goBack();
  await expect(player.gargoyle('1,3')).toHaveAttribute('aria-pressed', 'true');
});

test('a won game stays through a reload, and starts afresh when its board is opened', async ({ page, player }) => {
  await player.open(CORNER);
  await player.tilt('RD');
  await page.reload();
  await expect(player.status).toContainText('Perfect');
  await player.open(BLOCKED);
  await player.open(CORNER);
  await expect(player.marble('red')).toHaveAttribute('data-at', '(2,2)');
});

test('two tabs share their solved marks, and each keeps its own work', async ({ page, context, player }) => {
  const otherPage = await context.newPage();
  const other = new Player(otherPage);
  await other.open();
  await other.press('Gallery');
  await other.press(/^Puzzle 2 /);
  await page.bringToFront();
  await player.open();
  await player.expectFewest(4);

  for (const [tab, who] of [
    [page, player],
    [otherPage, other],
  ] as const) {
    await tab.bringToFront();
    await who.tilt(solveNatively(await who.shownBoard())[0]?.moves ?? '');
    await expect(who.status).toContainText('Perfect');
  }
  await other.edit('R..');
  await page.bringToFront();
  await player.edit('..O');
  await player.press('Gallery');
  await expect(page.getByRole('img', { name: 'Solved' })).toHaveCount(2);

  await otherPage.bringToFront();
  await otherPage.reload();
  await expect(other.source).toHaveValue('R..');
  await other.press('Gallery');
  await expect(otherPage.getByRole('img', { name: 'Solved' })).toHaveCount(2);
});

test('damaged storage and history break nothing', async ({ page, player }) => {
  await player.open(CORNER);
  await player.tilt('R');
  await player.open(BLOCKED);
  await player.gargoyle('1,3').click();
  const ragged = { text: 'RO', index: 0, canvas: { puzzle: 'tilt', rows: ['RO', ''], isDrawn: true } };
  for (const damage of ['{', 'null', '["X"]', '[[0,1]]', JSON.stringify([ragged])]) {
    await page.evaluate((value) => {
      for (const key of Object.keys(sessionStorage)) sessionStorage.setItem(key, value);
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, value);
      for (const name of ['solved', 'theme', 'language']) localStorage.setItem(`carom.${name}`, value);
      if (value === 'null') history.replaceState({ view: 'play', boardText: '?', draftId: '' }, '');
    }, damage);
    await page.reload();
    await player.expectFewest(1);
    await expect(player.count).toHaveText('0');
  }
});

test('without any storage, work lasts until the next reload', async ({ page, player }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await drawUnfinished(player);
  await player.press('Mirror');
  await player.press('Tilt');
  await expect(player.source).toHaveValue(UNFINISHED);
});

test('a full storage gives up its largest item to keep a drawing', async ({ page, player }) => {
  await player.open();
  await player.expectFewest(4);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        sessionStorage.setItem(`carom.tab.draft.${count}`, '.'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await drawUnfinished(player);
  await page.reload();
  await expect(player.source).toHaveValue(UNFINISHED);
});
