// Input that arrives as events: a readable stream, and the lines that `readline` makes of one.

'use strict';

const { bytesOf, isText } = require('./bytes.cjs');
const { doubt } = require('./gaps.cjs');

/** @typedef {(...values: any[]) => void} Listener */

const CHUNK = 64 << 10;

class Emitter {
  /** @type {Map<string, { listener: Listener, isSingle: boolean }[]>} */
  #listeners = new Map();

  /** @param {string} event @param {Listener} listener */
  on(event, listener, isSingle = false) {
    if (typeof listener !== 'function') throw new TypeError('The "listener" argument must be of type function');
    if (/^(readable|pause|resume|finish|beforeExit|uncaught|unhandled|newListener)/.test(event)) doubt(event);
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), { listener, isSingle }]);
    return this;
  }

  /** @param {string} event @param {Listener} listener */
  once(event, listener) {
    return this.on(event, listener, true);
  }

  /** @param {string} event @param {Listener} listener */
  off(event, listener) {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((other) => other.listener !== listener) ?? []);
    return this;
  }

  addListener = this.on;
  removeListener = this.off;

  /** @param {string} [event] */
  removeAllListeners(event) {
    if (event) this.#listeners.delete(event);
    else this.#listeners.clear();
    return this;
  }

  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    const listeners = this.#listeners.get(event) ?? [];
    if (event === 'error' && listeners.length === 0) throw values[0];
    for (const { listener, isSingle } of listeners) {
      if (isSingle) this.off(event, listener);
      listener.apply(this, values);
    }
    return listeners.length > 0;
  }
}

/** @param {Emitter} emitter @param {string} event */
const once = (emitter, event) => new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));

/**
 * The values of `event` from now until `last`, however late they are asked for.
 * @param {Emitter} emitter @param {string} event @param {string} last
 */
function valuesOf(emitter, event, last) {
  /** @type {unknown[]} */
  const values = [];
  /** @type {Listener | undefined} */
  let wake;
  let isOver = false;
  emitter.on(event, (value) => (values.push(value), wake?.())).on(last, () => ((isOver = true), wake?.()));
  return (async function* () {
    while (values.length > 0 || !isOver) {
      if (values.length > 0) yield* values.splice(0);
      else await new Promise((resolve) => (wake = resolve));
    }
  })();
}

class Readable extends Emitter {
  fd = 0;
  #isText = false;
  /** @type {boolean | undefined} */
  #isFlowing;
  #isBusy = false;
  #unread = '';
  #defer;
  #take;

  /** @param {(task: () => void) => void} defer @param {(most: number) => string} take */
  constructor(defer, take) {
    super();
    this.#defer = defer;
    this.#take = take;
  }

  /** @override @param {string} event @param {Listener} listener */
  on(event, listener, isSingle = false) {
    if ((event === 'data' || event === 'readable') && this.#isFlowing !== false) this.resume();
    return super.on(event, listener, isSingle);
  }

  resume() {
    this.#isFlowing = true;
    if (!this.#isBusy) this.#defer(() => this.#flow());
    this.#isBusy = true;
    return this;
  }

  #flow() {
    if (!this.#isFlowing) {
      this.#isBusy = false;
    } else if ((this.#unread = this.#take(CHUNK))) {
      this.emit('readable');
      if (this.#unread) this.emit('data', this.#chunk());
      this.#defer(() => this.#flow());
    } else {
      this.emit('end');
      this.emit('close');
    }
  }

  #chunk() {
    const text = this.#unread;
    this.#unread = '';
    return text ? (this.#isText ? text : bytesOf(text)) : null;
  }

  read() {
    doubt('read');
    return this.#chunk();
  }

  /** @param {import('./bytes.cjs').Encoding} [encoding] */
  setEncoding(encoding = 'utf8') {
    this.#isText = isText(encoding);
    return this;
  }

  pause() {
    this.#isFlowing = false;
    return this;
  }

  destroy() {
    doubt('destroy');
    return this;
  }

  [Symbol.asyncIterator]() {
    return valuesOf(this, 'data', 'end');
  }
}

/** @typedef {{ write(text: string): unknown }} Writable */
/** @typedef {{ input: Readable, output?: Writable, prompt?: string, terminal?: boolean }} Options */

/** As in Node, the lines of a chunk keep coming after `close`. */
class LineReader extends Emitter {
  /** @type {Listener | undefined} */
  #answer;
  #isClosed = false;
  #options;
  #promises;

  /** @param {Options} options @param {boolean} promises Whether it is of `readline/promises`. */
  constructor(options, promises) {
    super();
    this.#options = { prompt: '> ', ...options };
    this.#promises = promises;
    if (options.terminal) doubt('terminal');
    let rest = '';
    options.input.resume().on('data', (chunk) => {
      if (this.#isClosed) return;
      const lines = `${rest}${chunk}`.split(/\r?\n|\r(?!$)/);
      rest = lines.pop() ?? '';
      for (const line of lines) {
        const answer = this.#answer;
        this.#answer = undefined;
        if (answer) answer(line);
        else this.emit('line', line);
      }
    });
    options.input.on('end', () => {
      if (rest && this.#answer) doubt('question');
      if (rest && !this.#isClosed) this.emit('line', rest);
      this.close();
    });
  }

  /** The versions of Node differ in what a closed reader allows. */
  #open() {
    if (this.#isClosed) doubt('a closed readline.Interface');
    return this.#options;
  }

  /** @param {string} prompt @param {Listener} [answer] */
  question(prompt, answer) {
    if (this.#answer || (typeof answer === 'function') === this.#promises) doubt('question');
    this.#open().output?.write(prompt);
    this.#answer = answer;
    return this.#promises ? new Promise((resolve) => (this.#answer = resolve)) : undefined;
  }

  close() {
    if (this.#isClosed) return;
    this.pause();
    this.#isClosed = true;
    this.emit('close');
  }

  setPrompt = (/** @type {string} */ prompt) => void (this.#options.prompt = prompt);
  prompt = () => void this.#open().output?.write(this.#options.prompt);
  pause = () => (this.#open().input.pause(), this);
  resume = () => (this.#open().input.resume(), this);

  [Symbol.asyncIterator]() {
    return valuesOf(this, 'line', 'close');
  }
}

module.exports = { Emitter, LineReader, Readable, once };
