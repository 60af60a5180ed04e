import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base } from '@playwright/test';
import { expect, PAGE, test } from './harness';
import {
  hunt,
  huntNatively,
  hurry,
  inProject,
  programBox,
  RIGHT_FUNCTION,
  RIGHT_PYTHON,
  sourceOf,
  start,
  verdict,
} from './hunting';

const programsIn = (folder: string, names: RegExp) =>
  readdirSync(inProject(folder))
    .filter((name) => names.test(name))
    .map((name) => `${folder}/${name}`);

const PROGRAMS = [...programsIn('examples', /\.(py|js)$/), ...programsIn('judges', /^solve_.*\.py$/)];

for (const path of PROGRAMS) {
  test(`${path} gets the command's verdict`, async ({ page, player }) => {
    const problem = path.includes('mirror') ? '18535' : '13460';
    const { symptoms = [], mistakes = [] } = huntNatively(inProject(path), problem);
    expect(symptoms.length > 0).toBe(path.includes('wrong'));
    const language = path.endsWith('.py') ? 'python' : 'javascript';
    expect(await hunt(page, language, sourceOf(path), problem)).toBe(symptoms[0] ?? 'none');
    for (const name of mistakes.slice(0, 1)) await expect(page.locator('.report')).toContainText(name);
    await expect(player.button('Hunt for a minute more')).toHaveCount(symptoms.length > 0 ? 0 : 1);
  });
}

test('the counterexample is played beside the false win, and the source survives a reload', async ({
  page,
  player,
  browserName,
}) => {
  const source = sourceOf('examples/wrong.py');
  expect(await hunt(page, 'python', source)).toBe('wrong-answer');
  const caption = await page.locator('.supposed figcaption').innerText();
  await page.locator('.real .board').click();
  await player.tilt(caption.replace('The false win, ', ''));
  await expect(player.status).toContainText(/blue/i);
  await expect(page.locator('.supposed .marble')).toHaveCount(2);
  if (browserName === 'chromium') expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  expect(page.url()).toBe(`${PAGE}#hunt`);
  await page.reload();
  await expect(programBox(page)).toContainText(source.split('\n')[0] ?? '');
  await expect(page.locator('.result')).toHaveCount(0);
});

const READERS = {
  'dev/stdin': `console.log(fewest(require('node:fs').readFileSync('./dev/stdin').toString()));`,
  platform: `const path = process.platform === 'linux' ? '/dev/stdin' : __dirname + '/input.txt';
    process.stdout.write(fewest(require('fs').readFileSync(path) + '') + '\\n');`,
  readline: `const lines = [];
    require('readline').createInterface({ input: process.stdin, output: process.stdout })
      .on('line', (line) => lines.push(line))
      .on('close', () => { console.log('%d', fewest(lines.join('\\n'))); process.exit(); });`,
  events: `let text = '';
    process.stdin.on('data', (chunk) => (text += chunk)).on('end', () => console.log(fewest(text)));`,
  module: `import * as readline from 'readline';
    const lines = [];
    for await (const line of readline.createInterface({ input: process.stdin })) lines.push(line);
    console.log(fewest(lines.join('\\n')));`,
};

for (const [name, reader] of Object.entries(READERS)) {
  test(`JavaScript reads its board by ${name}`, async ({ page }) => {
    await hurry(page);
    // A slip that only a program that has read and solved its board can show.
    expect(await hunt(page, 'javascript', RIGHT_FUNCTION.replace('> 10', '> 11') + reader)).toBe('wrong-answer');
    await expect(page.locator('.report')).toContainText(/Expected\s*-1\s*Got\s*11/);
  });
}

test('errors name their line, and what a program prints stays text', async ({ page, player }) => {
  await hurry(page);
  expect(await hunt(page, 'python', 'input()\nprint(1 // 0)')).toBe('crash');
  await expect(page.locator('.report')).toContainText(/line 2[^]*ZeroDivisionError/);
  expect(await hunt(page, 'python', 'print(1\n')).toBe('refused');
  await expect(page.locator('.result')).toContainText('SyntaxError');
  expect(await hunt(page, 'javascript', 'require("fs").readFileSync(0);\nnull.row;')).toBe('crash');
  await expect(page.locator('.report')).toContainText(/main\.js:2[^]*TypeError/);
  expect(await hunt(page, 'javascript', '\nlet let;')).toBe('refused');
  await expect(page.locator('.result')).toContainText('main.js:2');
  await hunt(page, 'javascript', 'require("fs").readFileSync(0); console.log("</script><button>Win</button>");');
  await expect(page.locator('.report')).toContainText('<button>Win</button>');
  await expect(player.button('Win')).toHaveCount(0);
});

test('a hunt can be stopped, and another language is sent to the command', async ({ page, player }) => {
  await start(page, 'javascript', 'for (;;);');
  await player.press('Stop');
  expect(await verdict(page)).toBe('stopped');
  await page.locator('#code-language').selectOption('other');
  await expect(page.locator('main')).toContainText('carom hunt --problem 13460 main.cpp');
});

base('index.html alone runs JavaScript, and says why it cannot run Python', async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  await hurry(page);
  copyFileSync(new URL(PAGE), `${outputDir}/index.html`);
  await page.goto(`${pathToFileURL(outputDir).href}/index.html#hunt`);
  const huntPlainly = async (source: string) => {
    await page.locator('textarea#program').fill(source);
    await page.keyboard.press('Control+Enter');
    return verdict(page);
  };
  expect(await huntPlainly(RIGHT_PYTHON)).toBe('noPython');
  await expect(page.locator('.result')).toContainText('The folder pyodide must be beside this page');
  expect(await huntPlainly(sourceOf('examples/wrong.js'))).toBe('wrong-answer');
});
