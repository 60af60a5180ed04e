// Work outlasts its tab, until its owner removes it.

import type { Page } from '@playwright/test';
import { BLOCKED, CORNER, expect, PAGE, Player, test } from './harness';
import { expectProgram, programBox, typeProgram } from './hunting';

const WALLED = CORNER.replace('###.###', '#######');

async function newTab(page: Page, fragment = '') {
  const tab = await page.context().newPage();
  await tab.goto(PAGE + fragment);
  return [tab, new Player(tab)] as const;
}

async function reopen(page: Page) {
  const context = page.context();
  await page.close();
  const tab = await context.newPage();
  await tab.goto(PAGE);
  return [tab, new Player(tab)] as const;
}

const recent = (page: Page) => page.locator('.recent .card');

test('a drawing that is no board yet is there when the page is opened again', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.press('Clear the board');
  await player.paint(3, 3);
  const [tab, again] = await reopen(page);
  await expect(again.source).toHaveValue('5 7\n#######\n#.....#\n#.#...#\n#.....#\n#######\n');
  await again.paint(3, 4);
  await again.press('Gallery');
  await expect(recent(tab)).toHaveCount(1);
});

test('so are a program and a game', async ({ page, player }) => {
  await player.open(CORNER);
  await player.tilt('RLR');
  await player.press('Hunt');
  await typeProgram(page, 'print(7)');
  const [tab, again] = await reopen(page);
  await expect(programBox(tab)).toHaveText('print(7)');
  await again.press('Gallery');
  await again.press(/^Game /);
  await expect(again.count).toHaveText('3');
});

test('a drawing that Back has left behind is listed in the editor', async ({ page, player }) => {
  await player.open();
  await player.press('Gallery');
  await player.press(/^Puzzle 2 /);
  await player.press('Edit');
  await player.press('Rows: one more');
  const drawn = await player.source.inputValue();
  await page.goBack();
  await page.goBack();
  await player.press('Edit');
  await player.press(/^Drawing /);
  await expect(player.source).toHaveValue(drawn);
});

test('two tabs that change one drawing keep both, and one can be removed', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.paint(3, 4);
  const [tab, other] = await newTab(page);
  await expect(other.source).toHaveValue(WALLED);
  await other.paint(2, 3);
  await page.bringToFront();
  await expect(recent(page)).toHaveCount(1);
  await player.paint(2, 4);
  await tab.close();
  await player.press('Gallery');
  await expect(recent(page)).toHaveCount(2);
  await player.button('Remove').first().click();
  await player.press('Remove for good?');
  await player.press(/^Drawing /);
  await expect(player.source).toHaveValue(WALLED.replace('#R..', '#R#.'));
});

test('no paste costs the program', async ({ page, player }) => {
  await page.goto(`${PAGE}#hunt`);
  await typeProgram(page, 'print("mine")');
  await player.title.click();
  await player.paste(BLOCKED);
  await expect(player.source).toHaveValue(BLOCKED);
  await page.goBack();
  await expect(programBox(page)).toHaveText('print("mine")');

  await player.title.click();
  await player.paste('import sys\nsys.exit()');
  await expect(recent(page)).toContainText('mine');
  await page.keyboard.press('Control+z');
  await expectProgram(page, 'print("mine")');
  await expect(recent(page)).toContainText('sys.exit');
});

test('on a shared computer, all is removed from every tab', async ({ page, player }) => {
  await page.goto(`${PAGE}#hunt`);
  await typeProgram(page, 'print("secret")');
  const [tab, other] = await newTab(page);
  await other.edit('secret\nR.O');
  await tab.getByText('On a shared computer?').click();
  await other.press('Remove all my work');
  for (const [each, who] of [
    [tab, other],
    [page, player],
  ] as const) {
    await each.bringToFront();
    await expect(who.title).toContainText('Puzzle 1');
    expect(await each.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('secret');
  }
});

test('a full storage is said, and takes nothing that is there', async ({ page, player }) => {
  await player.open(CORNER);
  await player.edit(WALLED);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`other${count}`, '.'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.source.fill(`${'A long title. '.repeat(50)}\n${CORNER}`);
  await expect(page.getByRole('alert')).toContainText('will not outlast');
  await expect(recent(page)).toHaveCount(1);
});

test('what the last release left in a tab is shelved too', async ({ page, player }) => {
  await player.open();
  await player.expectFewest(4);
  await page.evaluate(() => {
    const canvas = { puzzle: 'tilt', rows: ['R#'], isDrawn: true };
    sessionStorage.setItem('carom.tab.draft.old', JSON.stringify([{ text: '1 2\nR#\n', index: 0, canvas }]));
    sessionStorage.setItem('carom.tab.program', '"print(1)"');
    history.replaceState({ view: 'edit', boardText: '1 2\nRO\n', draftId: 'old' }, '');
  });
  await page.reload();
  await expect(player.source).toHaveValue('1 2\nR#\n');
  const [tab, again] = await reopen(page);
  await again.press('Gallery');
  await expect(recent(tab)).toHaveCount(2);
});
