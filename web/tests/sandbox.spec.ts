import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import { PAGE } from './harness';
import { hunt, hurry, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from './hunting';

const READ = 'require("fs").readFileSync(0);';

test('the worker itself can reach neither a server, the page nor its storage', async ({ page }) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  await hurry(page);
  await page.goto(address);
  expect(requests).toBeGreaterThan(0);
  await page.goto(`${PAGE}#hunt`);
  requests = 0;

  // The first brace ends the function around the source, so that the rest runs before the browser's names are gone.
  const source = `${READ} await Promise.allSettled(tries).then((all) => console.log(all.map((one) => one.status[2]).join('')));
    }
    var tries = [
      () => fetch('${address}', { mode: 'no-cors' }),
      () => import('${address}a.js'),
      () => importScripts('${address}b.js'),
      () => importScripts('${PAGE}'),
      () => new Promise((resolve, reject) => Object.assign(indexedDB.open('a'), { onsuccess: resolve, onerror: reject })),
      () => caches.keys(),
      () => localStorage.length,
      () => parent.document,
    ].map(async (attempt) => attempt());
    var keepAlive = Promise.allSettled(tries);
    {`;
  await hunt(page, 'javascript', `setTimeout(() => {}, 500); ${source}`);
  // The third letter of "rejected", once for each try.
  await expect(page.locator('.report')).toContainText(/Got\s*j{8}/);
  server.close();
  expect(requests).toBe(0);
});

test('Python has no way to JavaScript', async ({ page }) => {
  await hurry(page);
  for (const module of ['js', 'pyodide.code']) {
    expect(await hunt(page, 'python', `input()\nimport ${module}`)).toBe('crash');
    await expect(page.locator('.report')).toContainText('ModuleNotFoundError');
  }
});

test('a link carries no code and starts no hunt', async ({ page }) => {
  await page.goto(`${PAGE}#hunt&source=${encodeURIComponent('console.log(1)')}`);
  await page.getByRole('navigation').getByRole('button', { name: 'Hunt' }).click();
  await expect(page.locator('.cm-content')).toHaveText('');
  await expect(page.locator('.result, iframe')).toHaveCount(0);
});

test('an endless loop is stopped', async ({ page }) => {
  await hurry(page);
  expect(await hunt(page, 'javascript', `${READ} for (;;);`)).toBe('timeout');
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('an endless loop in Python is stopped, even if it catches everything', async ({ page }) => {
  await hurry(page);
  const source = 'input()\nwhile True:\n  try:\n    while True: pass\n  except BaseException: pass';
  expect(await hunt(page, 'python', source)).toBe('timeout');
});

// Each of these is right only if it starts afresh, and is let off where the browser's stack is too small for it.
test('runs of JavaScript share nothing, and deep recursion is not blamed', async ({ page }) => {
  const before = `if (Array.prototype.mark || require('fs').existsSync('mark')) throw 1;
    Array.prototype.mark = 1;
    const deep = (n) => n && deep(n - 1) + 1;
    if (Math.random() < 0.2) deep(200000);`;
  expect(await hunt(page, 'javascript', before + RIGHT_JAVASCRIPT)).toBe('incomplete');
  await expect(page.locator('.report')).toContainText(/Incomplete[^]*stack/);
});

test('runs of Python share nothing, and deep recursion is not blamed', async ({ page }) => {
  const before = `import functools, os, random
assert not hasattr(os, 'mark') and not os.path.exists('mark')
os.mark = open('mark', 'w')
sys.setrecursionlimit(10**6)
deep = lambda n: n and deep(n - 1) + 1
if random.random() < 0.2:
    assert deep(100000) == 100000
    deep = functools.cache(deep)
    deep(100000)
PROBLEM =`;
  expect(await hunt(page, 'python', RIGHT_PYTHON.replace('PROBLEM =', before))).toBe('incomplete');
});
