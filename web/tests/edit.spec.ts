import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { BLOCKED, carom, CORNER, expect, test, TWO_HOLES } from './harness';

test('painting changes the answer, the text and the address', async ({ player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.paint(3, 4);
  await player.expectFewest(null);
  await player.press('Hole');
  await player.paint(2, 4);
  await player.expectFewest(1);
  const painted = '5 7\n#######\n#R.O#B#\n#######\n###O###\n#######\n';
  await expect(player.source).toHaveValue(painted);
  await expect.poll(() => player.linkedBoard).toBe(painted);
  await player.press('Play it');
  await player.tilt('R');
  await expect(player.status).toContainText('Solved');
});

test('a drag is one stroke, and one undo', async ({ page, player }) => {
  const open = '2 5\nR...O\n.....\n';
  await player.open(open);
  await player.press('Edit');
  await page.mouse.move(...(await player.pointOf(2, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await player.pointOf(2, 5)));
  await page.mouse.up();
  await expect(player.source).toHaveValue('2 5\nR...O\n#####\n');
  await player.press('Undo');
  await expect(player.source).toHaveValue(open);
});

test('Ctrl+Z undoes a stroke, and Ctrl+Y does it again', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.paint(3, 4);
  await player.expectFewest(null);
  await page.keyboard.press('Control+z');
  await player.expectFewest(2);
  await page.keyboard.press('Control+y');
  await player.expectFewest(null);
});

test('the keyboard paints', async ({ page, player }) => {
  await player.open(BLOCKED);
  await player.press('Edit');
  await page.getByRole('application').focus();
  for (const key of ['\\', 'ArrowLeft', 'Space', 'ArrowUp', 'h']) await page.keyboard.press(key);
  await expect(player.source).toHaveValue('2 3\nH.H\n.\\.\n');
  await player.expectFewest(0);
});

test('resizing keeps the outer wall, and a board without its pieces has no answer', async ({ player }) => {
  await player.open('3 4\n####\n#RO#\n####\n');
  await player.press('Edit');
  await player.press('Rows: one more');
  await player.enterNumber('Columns', 6);
  await expect(player.source).toHaveValue('4 6\n######\n#RO..#\n#....#\n######\n');
  await player.press('Clear the board');
  await expect(player.faults).toContainText('no red marble');
  await expect(player.answer).toHaveCount(0);
  await expect(player.button('Play it')).toBeDisabled();
});

test('a cleared board is no error, and Play does not open another one in its place', async ({ page, player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  await player.press('Clear the board');
  await expect(player.faults).toContainText('Paint on');
  await expect(player.faults.getByRole('button')).toHaveCount(0);
  await player.press('Play');
  await expect(page.getByRole('alert')).toContainText('no board yet');
  await expect(player.view).toHaveText('Edit');
  await player.press('Undo');
  await player.expectFewest(2);
  await player.press('Redo');
  await expect(player.answer).toHaveCount(0);
});

test('a row fewer and then a row more brings that row back', async ({ player }) => {
  await player.open(CORNER);
  await player.press('Edit');
  for (const step of ['Rows: one fewer', 'Columns: one fewer', 'Rows: one more', 'Columns: one more'])
    await player.press(step);
  await expect(player.source).toHaveValue(CORNER);
});

test('a source file of boards stays in the editor', async ({ page, player }) => {
  await player.open();
  await player.press('Edit');
  const buffer = Buffer.from('rows = ["R.#", "..O"]\n');
  await page.locator('[type=file]').setInputFiles({ name: 'boards.py', mimeType: 'text/plain', buffer });
  await player.expectFewest(2);
  await expect(player.view).toHaveText('Edit');
});

test('an animated picture stands still for whoever asks for less motion', async ({ page, browserName }, info) => {
  test.skip(browserName === 'firefox', 'Playwright cannot emulate media features in a stock Firefox.');
  const picture = info.outputPath('steps.svg');
  carom(['explain', '-o', picture], CORNER);
  await page.goto(pathToFileURL(picture).href);
  await expect(page.locator('#still')).toBeHidden();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('#still')).toBeVisible();
  await expect(page.locator('#moving')).toBeHidden();
});

test('pastes are read in the forms that people keep', async ({ player }) => {
  await player.open();
  const forms: [text: string, fewest: number][] = [
    [`My try\r\n\r\n${CORNER.replaceAll('\n', '\r\n')}answer: 2`, 2],
    ['1 5\n  o b # r o', 1],
    ['\ufeff3\nG,.,.\n*,*,.\nO,.,.', 3],
    ['2 2\n\nH\u00a0₩\n\n.\u00a0V\n', 0],
  ];
  for (const [text, fewest] of forms) {
    await player.paste(text);
    await player.expectFewest(fewest);
  }
});

test('a UTF-16 file of several boards is opened and paged through', async ({ page, player }) => {
  await player.open();
  await player.press('Edit');
  const buffer = Buffer.from(`\ufeff반례 모음\n${CORNER}\n${BLOCKED}`, 'utf16le');
  await page.locator('[type=file]').setInputFiles({ name: 'boards.txt', mimeType: 'text/plain', buffer });
  await player.expectFewest(2);
  await player.press('Next board');
  await expect(page.getByText('Board 2 of 2')).toBeVisible();
  await expect(page.getByText('1 rotation: (1,1)')).toBeVisible();
});

test('an error points at its line', async ({ player }) => {
  await player.open();
  await player.edit('🙂 note\n3 5\n#####\n#R.0#\n#####\n');
  await expect(player.faults).toContainText('The hole is the letter O');
  await expect(player.faults.locator('mark')).toHaveText('0');
  await expect(player.answer).toHaveCount(0);
  await player.press('Line 4, column 4');
  await player.source.press('O');
  await player.expectFewest(1);

  await player.source.fill('2 3\nR.O\n..\n');
  await expect(player.faults).toContainText('This row has a length of 2, but the size line says 3.');
  await player.source.fill('');
  await expect(player.faults).toContainText('There is no board');
});

test('input past the limit is refused, and the board stays', async ({ page, player }) => {
  await player.open(CORNER);
  await player.paste('.'.repeat(2 ** 20 + 1));
  await expect(page.getByRole('alert')).toContainText('1 MiB at most');
  await player.expectFewest(2);

  await player.press('Dismiss');
  await player.press('Edit');
  const buffer = Buffer.alloc(2 ** 20 + 1, '.');
  await page.locator('[type=file]').setInputFiles({ name: 'big.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('alert')).toContainText('1 MiB at most');
  await expect(player.source).toHaveValue(CORNER);
});

test('the board is copied in judge format, and so is a link to it', async ({ page, context, player }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await player.open();
  await player.edit('  O B # R O');
  await player.press('Copy board');
  await expect.poll(clipboard).toBe(TWO_HOLES);
  await player.press('Copy link');
  await expect.poll(clipboard).toMatch(/index\.html#board=1%205%0AOB%23RO%0A$/);
});

/** Playwright hears of no download of a blob in a stock Firefox, so this takes what the page hands over. */
async function interceptDownload(page: Page, start: () => Promise<void>): Promise<Buffer> {
  const pending = await page.evaluateHandle(() => ({
    blob: new Promise<Blob>((resolve) => {
      const original = URL.createObjectURL.bind(URL);
      URL.createObjectURL = (blob: Blob) => {
        if (blob.type.startsWith('image/')) resolve(blob);
        return original(blob);
      };
    }),
  }));
  await start();
  const encoded = await pending.evaluate(async ({ blob }) => {
    const bytes = new Uint8Array(await (await blob).arrayBuffer());
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  });
  return Buffer.from(encoded, 'latin1');
}

test('the saved picture is that of the command line, and has the solution only on request', async ({
  page,
  player,
  browserName,
}, info) => {
  const save = async (format: string) => {
    if (browserName === 'firefox') return interceptDownload(page, () => player.press(format));
    const [download] = await Promise.all([page.waitForEvent('download'), player.press(format)]);
    return readFileSync(await download.path());
  };
  const [input, output] = [info.outputPath('board.txt'), info.outputPath('native.svg')];
  for (const board of [CORNER, BLOCKED]) {
    writeFileSync(input, board);
    carom(['explain', input, '-o', output, '--board-only']);
    await player.open(board);
    expect((await save('SVG')).toString()).toBe(readFileSync(output, 'utf8'));
    carom(['explain', input, '-o', output]);
    await page.getByLabel('Show the solution in pictures').check();
    expect((await save('SVG')).toString()).toBe(readFileSync(output, 'utf8'));
    expect((await save('PNG')).toString('latin1', 1, 4)).toBe('PNG');
  }
});
