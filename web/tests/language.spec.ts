import { readdirSync, readFileSync } from 'node:fs';
import { CORNER, expect, test } from './harness';

test('the switch changes the language of everything, keeps the game, and is remembered', async ({ page, player }) => {
  await player.open('1 4\nORB.\n');
  await player.tilt('R');
  await expect(player.status).toContainText('Impossible');
  await player.press('한국어');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(player.status).toContainText('파란 구슬도 함께 빠져서');
  await expect(player.count).toHaveText('1');
  await page.reload();
  await expect(page).toHaveTitle(/구슬/);
  await player.press('English');
  await expect(page.locator('.rules')).toContainText('Tilt the board');
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the page and its errors are Korean', async ({ page, player }) => {
    await player.open(CORNER);
    await expect(page.locator('.rules')).toContainText('구멍');
    await player.expectFewest(2);
    await player.paste('3 5\n#####\n#R.0#\n#####');
    await expect(player.faults).toContainText('3번째 줄, 4번째 글자');
    await expect(player.faults).toContainText('구멍은 알파벳 O입니다.');
  });
});

test('the source and the message files name the same messages', () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
  const readAll = (folder: string) =>
    readdirSync(new URL(folder, import.meta.url), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(tsx?|rs)$/.test(name))
      .map((name) => read(folder + name));
  const source = [...readAll('../src/'), ...readAll('../engine/src/'), read('../bundle.js')].join('\n');
  const [own, shared] = [
    read('../engine/messages/en/page.ftl'),
    ['explain', 'errors'].map((name) => read(`../../crates/puzzles/messages/en/${name}.ftl`)).join(''),
  ];
  const ids = (messages: string): string[] => messages.match(/^[a-z-]+(?= =)/gm) ?? [];

  const unused = ids(own).filter((id) => !new RegExp(`['"^]${id}['" ]|\\{ ${id} \\}`).test(source + own));
  expect(unused).toEqual([]);
  expect(ids(own).filter((id) => ids(shared).includes(id))).toEqual([]);
  const said = Array.from(source.matchAll(/(?:say\('|prose!\("|say!\(words, ")([a-z-]+)/g), ([, id]) => id ?? '');
  expect(said.filter((id) => !ids(own + shared).includes(id))).toEqual([]);
});
