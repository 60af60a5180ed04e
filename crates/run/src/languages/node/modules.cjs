// The globals and modules of Node that solutions use, on a judge that runs Linux. It needs nothing but the language,
// so it serves both server.cjs and the page.

'use strict';

const { Buffer, bytesOf, isText, textOf } = require('./bytes.cjs');
const { doubt, lack, lacking, listen, partial } = require('./gaps.cjs');
const { Emitter, LineReader, Readable, once } = require('./input.cjs');
const { PLATFORM, descriptorOf, resolve } = require('./judge.cjs');

/**
 * @typedef {import('./bytes.cjs').Encoding} Encoding
 * @typedef {(...values: any[]) => void} Callback
 * @typedef {string | number} FileName A descriptor, or a path. Those that a host is given are absolute.
 * @typedef {import('./gaps.cjs').Listener & Services} Host
 *
 * @typedef {object} Services
 * @property {string} folder The working folder.
 * @property {string} source The path of the source.
 * @property {Record<string, string | undefined>} env
 * @property {(name: string) => boolean} isBuiltin Whether Node has this module.
 * @property {(file: FileName) => boolean} exists
 * @property {(file: FileName) => string} read The whole of a file that exists.
 * @property {(file: FileName, text: string, isAppended: boolean) => void} write
 * @property {(...values: unknown[]) => string} format
 * @property {(value: unknown) => string} inspect
 * @property {{ now(): number }} performance
 * @property {(task: () => void) => void} defer Runs the task in a later turn of the event loop.
 * @property {(status: number) => void} end Nothing that the program does afterwards counts.
 */

/** @param {Host} host */
function filesOf(host) {
  /** @param {FileName} file */
  function keyOf(file) {
    if (typeof file === 'number') return file;
    if (file.endsWith('/')) doubt(file);
    const descriptor = descriptorOf(host.folder, file);
    return descriptor >= 0 ? descriptor : resolve(host.folder, file);
  }
  /** Gives a file's text piece by piece. @param {FileName} file */
  function opened(file) {
    /** @type {string | undefined} */
    let text;
    let position = 0;
    return (most = Infinity) => {
      if (text === undefined && !host.exists(keyOf(file))) {
        throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: 'ENOENT' });
      }
      const piece = (text ??= host.read(keyOf(file))).slice(position, position + most);
      position += piece.length;
      return piece;
    };
  }
  // A path is read from its start, and the descriptor of standard input from where it is.
  const takeInput = opened(0);
  /** @param {FileName} file */
  const open = (file) => (file === 0 ? takeInput : opened(file));
  /** @param {FileName} file @param {Encoding} [encoding] */
  const readFileSync = (file, encoding) => (isText(encoding) ? open(file)() : bytesOf(open(file)()));
  /** @param {FileName} file @param {Encoding} [encoding] */
  const readFile = (file, encoding) =>
    new Promise((done) => host.defer(() => done(0))).then(() => readFileSync(file, encoding));
  /** @param {boolean} isAppended @returns {(file: FileName, data: unknown, ...rest: Encoding[]) => void} */
  const writer =
    (isAppended) =>
    (file, data, ...rest) => {
      if (typeof file !== 'number' || rest.length > 0) doubt('writing to a file');
      host.write(keyOf(file), textOf(data), isAppended);
    };
  const fs = partial('fs', {
    readFileSync,
    /** @param {FileName} file @param {any[]} rest */
    readFile(file, ...rest) {
      const callback = rest.pop();
      readFile(file, ...rest).then((data) => callback(null, data), callback.bind());
    },
    promises: partial('fs.promises', {
      readFile: (/** @type {FileName} */ file, /** @type {Encoding} */ encoding) =>
        typeof file === 'string' ? readFile(file, encoding) : lack('fs.promises.readFile of a descriptor'),
    }),
    /** @param {string} file @param {Encoding} [options] */
    createReadStream(file, options) {
      if (typeof options === 'object' || !fs.existsSync(file)) doubt('fs.createReadStream');
      return partial('fs.ReadStream', new Readable(host.defer, opened(file)).setEncoding(options ?? null), true);
    },
    /** @param {number} descriptor @param {Uint8Array} buffer @param {number | null} position */
    readSync(descriptor, buffer, offset = 0, length = buffer.length - offset, position = null) {
      const isPlain = descriptor === 0 && position === null && offset + length <= buffer.length;
      if (!isPlain || arguments.length === 3) doubt('fs.readSync');
      const bytes = bytesOf(open(descriptor)(length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    existsSync: (/** @type {unknown} */ file) => typeof file === 'string' && host.exists(keyOf(file)),
    /** @param {number} descriptor @param {string | Uint8Array} data @param {Encoding[]} rest */
    writeSync: (descriptor, data, ...rest) => (writer(true)(descriptor, data, ...rest), bytesOf(data).length),
    appendFileSync: writer(true),
    writeFileSync: writer(false),
  });
  return { fs, takeInput };
}

/** @param {Host} host */
function consoleOf(host) {
  /** @param {number} descriptor @returns {Callback} */
  const printer =
    (descriptor) =>
    (...values) =>
      host.write(descriptor, `${host.format(...values)}\n`, true);
  /** @param {Callback} print @returns {Callback} */
  const roughly =
    (print) =>
    (...values) => (doubt('console'), print(...values));
  const [log, error, nothing] = [printer(1), printer(2), () => undefined];
  const began = host.performance.now();
  const timeEnd = roughly((label = 'default') => log(`${label}: ${(host.performance.now() - began).toFixed(3)}ms`));
  const rough = { dir: roughly(log), table: roughly(log), trace: roughly(error), timeEnd };
  const silent = { time: nothing, assert: nothing, clear: nothing };
  return partial('console', { log, info: log, debug: log, error, warn: error, ...rough, ...silent });
}

/** @param {Host} host @param {string} name @param {number} fd */
function writableOf(host, name, fd) {
  /** @param {unknown} data @param {any[]} rest */
  const write = (data, ...rest) => {
    if (typeof rest[0] === 'string') isText(rest.shift());
    host.write(fd, textOf(data), true);
    if (typeof rest[0] === 'function') Promise.resolve().then(rest[0]);
    return true;
  };
  const end = (last = '') => (doubt(`${name}.end`), write(last));
  return partial(name, Object.assign(new Emitter(), { fd, isTTY: undefined, write, end }), true);
}

/**
 * `scope` holds the arguments of a CommonJS module. The host calls `finish` when nothing is left to do.
 * @param {Host} host
 */
function nodeOf(host) {
  listen(host);
  const { folder, source, performance } = host;
  const [{ fs, takeInput }, console] = [filesOf(host), consoleOf(host)];
  let isExiting = false;
  function finish() {
    if (!isExiting) {
      isExiting = true;
      process.emit('exit', process.exitCode ?? 0);
    }
    if (!Number.isInteger(process.exitCode ?? 0)) doubt('process.exitCode');
    host.end(Number(process.exitCode ?? 0) & 0xff);
  }
  const stdin = Object.assign(new Readable(host.defer, takeInput), { isTTY: undefined });
  const process = Object.assign(new Emitter(), {
    stdin: partial('process.stdin', stdin, true),
    stdout: writableOf(host, 'process.stdout', 1),
    stderr: writableOf(host, 'process.stderr', 2),
    platform: PLATFORM,
    argv: ['node', source],
    env: { ...host.env },
    exitCode: /** @type {unknown} */ (undefined),
    cwd: () => folder,
    openStdin: () => stdin.resume(),
    /** @param {Callback} task @param {unknown[]} values */
    nextTick(task, ...values) {
      doubt('process.nextTick');
      Promise.resolve().then(() => task(...values));
    },
    /** @param {unknown} [status] */
    exit(status) {
      if (status !== undefined) process.exitCode = status;
      finish();
      throw new Error('the program has ended');
    },
  });
  /** @param {string} name */
  const readline = (name) =>
    partial(name, {
      /** @param {any} input @param {import('./input.cjs').Writable} [output] */
      createInterface(input, output) {
        const options = input instanceof Readable ? { input, output } : input;
        return partial('readline.Interface', new LineReader(options, name !== 'readline'), true);
      },
    });
  const paths = {
    sep: '/',
    join: (/** @type {string[]} */ ...paths) => paths.filter((path) => path.concat()).join('/'),
    resolve: (/** @type {string[]} */ ...paths) => resolve(folder, ...paths),
    dirname: (/** @type {string} */ path) => resolve(folder, path, '..'),
  };
  const format = (/** @type {unknown[]} */ ...values) => host.format(...values);
  const inspect = (/** @type {unknown} */ value) => (doubt('util.inspect'), host.inspect(value));
  /** Each is made when it is first required. @type {Record<string, (name: string) => object>} */
  const makers = {
    fs: () => fs,
    'fs/promises': () => fs.promises,
    readline,
    'readline/promises': readline,
    process: () => process,
    console: () => console,
    buffer: (name) => partial(name, { Buffer }),
    events: (name) => partial(name, Object.assign(Emitter, { EventEmitter: Emitter, once })),
    os: (name) => partial(name, { EOL: '\n', platform: () => PLATFORM, type: () => 'Linux' }),
    path: (name) => partial(name, paths),
    module: (name) => partial(name, { createRequire: () => required }),
    url: (name) => partial(name, { fileURLToPath: (/** @type {string} */ url) => url.replace('file://', '') }),
    perf_hooks: (name) => partial(name, { performance }),
    util: (name) => partial(name, { format, inspect }),
  };
  /** @type {Record<string, object>} */
  const made = {};
  /** The judge has Node's own modules and no others. @param {string} id */
  function required(id) {
    const name = id.replace(/^node:/, '');
    if (host.isBuiltin(name)) return (made[name] ??= (makers[name] ?? lacking)(name));
    if (/^(\.|\/|node:)/.test(id)) doubt(id);
    throw Object.assign(new Error(`Cannot find module '${id}'`), { code: 'MODULE_NOT_FOUND' });
  }
  const main = partial('module', { exports: {}, parent: null }, true);
  const globals = { process: partial('process', process, true), console, Buffer, global: globalThis };
  const scope = [main.exports, partial('require', Object.assign(required, { main }), true), main, source];
  return { globals, scope: [...scope, paths.dirname(source)], require: required, finish };
}

module.exports = { nodeOf };
