import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

export const PAGE = new URL('../dist/index.html', import.meta.url).href;
const BESIDE = ['pyodide/', 'editor/'].map((folder) => new URL(folder, PAGE).href);

export const CAROM = process.env.CAROM ?? fileURLToPath(new URL('../../target/debug/carom', import.meta.url));

/** Won by RD alone in two tilts. Blue never moves. */
export const CORNER = '5 7\n#######\n#R..#B#\n###.###\n###O###\n#######\n';
/** R wins, and L sinks blue. */
export const TWO_HOLES = '1 5\nOB#RO\n';
/** Solved by rotating the gargoyle at 1,1 and no other. */
export const BLOCKED = '2 3\nV.H\n#..\n';

export const carom = (args: string[], input = '') =>
  execFileSync(CAROM, args, { input, encoding: 'utf8', stdio: 'pipe' });

export function solveNatively(text: string) {
  const lines = carom(['solve', '--json'], text).trim().split('\n');
  return lines.map((line) => JSON.parse(line) as { fewest: number | null; moves?: string; rotate?: number[][] });
}

export const linkTo = (text: string) => `${PAGE}#board=${encodeURIComponent(text)}`;

export type Point = [x: number, y: number];

export const middleOf = (element: Locator) =>
  element.evaluate((found): Point => {
    const { x, y, width, height } = found.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

/** The page as a player sees it. */
export class Player {
  constructor(private readonly page: Page) {}

  open = (text?: string) => this.page.goto(text === undefined ? PAGE : linkTo(text));

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });

  press = (name: string | RegExp) => this.button(name).click();

  gargoyle = (at: string) => this.page.getByRole('button', { name: `Gargoyle at (${at})` });

  marble = (colour: string) => this.page.locator(`.marble[data-colour=${colour}]`);

  get title() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get view() {
    return this.page.locator('nav [aria-current=page]');
  }

  get status() {
    return this.page.locator('.status');
  }

  get source() {
    return this.page.locator('#source');
  }

  get faults() {
    return this.page.locator('#faults');
  }

  get count() {
    return this.page.locator('.score:not(.fewest) b');
  }

  get answer() {
    return this.page.locator('[data-fewest]');
  }

  get linkedBoard() {
    return decodeURIComponent(new URL(this.page.url()).hash.replace('#board=', ''));
  }

  /** The board in play, even where the address is bare. */
  shownBoard = async () => {
    await this.page.locator('.board').first().waitFor();
    return this.page.evaluate(() => (history.state as { boardText: string }).boardText);
  };

  expectFewest = (fewest: number | null | undefined) =>
    expect(this.answer).toHaveAttribute('data-fewest', String(fewest === null ? -1 : fewest));

  async tilt(moves: string) {
    await this.page.locator('.tilting').first().waitFor();
    const keys: Record<string, string> = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' };
    for (const move of moves) await this.page.keyboard.press(keys[move] ?? move);
  }

  /** The second click is given its count, which Firefox's driver does not reliably do. */
  async pressTwice(name: string) {
    await this.button(name).scrollIntoViewIfNeeded();
    const [clientX, clientY] = await middleOf(this.button(name));
    await this.page.mouse.click(clientX, clientY);
    await this.page.evaluate(
      (at) => {
        const second = new MouseEvent('click', { ...at, detail: 2, bubbles: true, cancelable: true });
        document.elementFromPoint(at.clientX, at.clientY)?.dispatchEvent(second);
      },
      { clientX, clientY },
    );
  }

  /** By keys, as `fill` brings no `change` event in Firefox. */
  async enterNumber(label: string | RegExp, number: number | string) {
    await this.page.getByRole('spinbutton', { name: label, exact: true }).selectText();
    await this.page.keyboard.type(String(number));
    await this.page.keyboard.press('Tab');
  }

  async edit(text: string) {
    await this.press('Edit');
    await this.source.fill(text);
  }

  /** The middle of a cell, counted from 1, on the screen. */
  pointOf = (row: number, col: number) =>
    this.page.locator('.board-area .board').evaluate(
      (svg: SVGSVGElement, cell): Point => {
        const point = new DOMPoint(40 * cell.col - 20, 40 * cell.row - 20);
        const { x, y } = point.matrixTransform(svg.getScreenCTM() ?? undefined);
        return [x, y];
      },
      { row, col },
    );

  paint = async (row: number, col: number) => this.page.mouse.click(...(await this.pointOf(row, col)));

  /** Pastes through the clipboard, wherever the focus is. */
  async paste(text: string) {
    await this.page.locator('main').evaluate((_, copied) => {
      const fill = (event: ClipboardEvent) => {
        event.clipboardData?.setData('text/plain', copied);
        event.preventDefault();
        event.stopPropagation();
      };
      addEventListener('copy', fill, { once: true, capture: true });
    }, text);
    await this.page.keyboard.press('ControlOrMeta+c');
    await this.page.keyboard.press('ControlOrMeta+v');
  }
}

/** Every test fails if the page asks the network for anything, opens a dialog, throws or logs an error. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, context }, use) => {
    const incidents: string[] = [];
    context.on('request', (request) => {
      const address = request.url();
      const isOwn = [PAGE, ...BESIDE, 'blob:', 'data:'].some((start) => address.startsWith(start));
      if (!isOwn) incidents.push(`request for ${address}`);
    });
    context.on('console', (message) => message.type() === 'error' && incidents.push(message.text()));
    context.on('weberror', (error) => incidents.push(String(error.error())));
    context.on('dialog', (dialog) => {
      incidents.push(`dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    await use(new Player(page));
    expect(incidents).toEqual([]);
  },
});
