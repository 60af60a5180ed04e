// Makes a real Node on another system look to a solution as it does at the judge.

'use strict';

const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { PLATFORM, descriptorOf, portable } = require('./judge.cjs');

const { process } = globalThis;

const { readFileSync, createReadStream } = fs;
/** @type {Buffer | undefined} */
let input;

/**
 * On Linux, each reading of the name starts at the beginning.
 * @param {any} [options]
 */
function whole(options) {
  const encoding = typeof options === 'string' ? options : options?.encoding;
  input ??= readFileSync(0);
  return encoding ? input.toString(encoding) : input.subarray();
}

/**
 * Each of the `substitutes` is called for standard input, with the arguments after its name.
 * @param {object} owner @param {Record<string, (...rest: any[]) => unknown>} substitutes
 */
function redirect(owner, substitutes) {
  for (const [name, substitute] of Object.entries(substitutes)) {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, (/** @type {unknown[]} */ ...[file, ...rest]) =>
      typeof file === 'string' && descriptorOf(portable(process.cwd()), portable(file)) === 0
        ? substitute(...rest)
        : original(file, ...rest),
    );
  }
}

redirect(fs, {
  readFileSync: whole,
  readFile: (...rest) => process.nextTick(rest.pop(), null, whole(...rest)),
  openSync: () => 0,
  open: (...rest) => process.nextTick(rest.pop(), null, 0),
  createReadStream: (options) =>
    createReadStream('', { ...(typeof options === 'string' ? { encoding: options } : options), fd: 0 }),
  existsSync: () => true,
});
redirect(fs.promises, { readFile: async (options) => whole(options) });
syncBuiltinESMExports();
Object.defineProperty(process, 'platform', { value: PLATFORM });
