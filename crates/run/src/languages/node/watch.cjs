// Keeps the time of a run. Under a long limit a second thread watches it, which spares starting one for each run. When
// the run is late, that thread finds its loop with the debugger and replies in its place, and the server is spent.

'use strict';

const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { Worker, isMainThread, workerData } = require('node:worker_threads');

const { process } = globalThis;

/** In milliseconds, as are all times here. */
const LONG_LIMIT = 100;
const POLL = 20;
/** A function that has not returned after this long is taken never to. */
const PATIENCE = 20;
const STEPS = 150;

/** The places in the memory that the threads share. `TURN` is a run's number while it may still be found late. */
const [TURN, LIMIT, HAS_READ, UNUSED] = [0, 1, 2, 3];
const [CLOCK, PROCESSOR] = [0, 1];

const clockTime = () => Number(process.hrtime.bigint()) / 1e6;

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

class Watch {
  limit = 0;
  #turns = 0;

  /** @param {string} source */
  constructor(source, memory = new SharedArrayBuffer(32)) {
    this.source = source;
    this.state = new Int32Array(memory, 0, 4);
    this.began = new Float64Array(memory, 16);
  }

  start() {
    this.began.set([clockTime(), processorTime()]);
    this.state.set([this.limit, 0], LIMIT);
    if (this.limit < LONG_LIMIT) return;
    if (this.#turns === 0) new Worker(require.resolve('./watch.cjs'), { workerData: [this.source, this.state.buffer] });
    Atomics.store(this.state, TURN, ++this.#turns);
  }

  markRead = () => void (this.state[HAS_READ] = 1);
  elapsed = () => clockTime() - this.began[CLOCK];
  /** The process's time includes that of V8's own threads, but the run's cannot exceed the clock's. */
  used = () => Math.min(this.elapsed(), processorTime() - this.began[PROCESSOR]);

  /** @param {unknown} ending */
  reply(ending) {
    if (Atomics.exchange(this.state, TURN, 0) >= 0) this.#send(ending, this.used(), 0, 1);
  }

  /** @param {unknown} ending @param {number} used @param {number} line @param {number} keep */
  #send(ending, used, line, keep) {
    fs.writeSync(1, `${ending} ${Math.round(used * 1000)} 0 ${this.state[HAS_READ]} ${line} ${keep}\n`);
  }

  async patrol() {
    for (;;) {
      Atomics.wait(this.state, UNUSED, 0, POLL);
      const [turn, used] = [Atomics.load(this.state, TURN), this.used()];
      if (turn === 0 || used <= this.state[LIMIT] || Atomics.compareExchange(this.state, TURN, turn, -1) !== turn) {
        continue;
      }
      return this.#send('late', used, await findLoop(this.source).catch(() => 0), 0);
    }
  }
}

/**
 * The endless loop is in the deepest call that does not return, and begins at the lowest line that it reaches.
 * @param {string} source
 */
async function findLoop(source) {
  const session = new (require('node:inspector').Session)();
  session.connectToMainThread();
  /** @typedef {import('node:inspector').Debugger.CallFrame[]} Frames */
  /** @type {Frames | undefined} */
  let frames;
  /** @type {(value?: unknown) => void} */
  let wake;
  // Only the program's script has a line before its first.
  const scripts = new Set();
  session.on('Debugger.scriptParsed', ({ params }) => params.startLine === -1 && scripts.add(params.scriptId));
  session.on('Debugger.paused', ({ params }) => {
    frames = params.callFrames;
    wake();
  });
  /** Returns the stack at the next pause, if there is one soon. @param {string} command */
  async function go(command, patience = PATIENCE) {
    const [processor, clock] = [processorTime(), clockTime()];
    frames = undefined;
    session.post(`Debugger.${command}`);
    while (!frames && processorTime() - processor < patience && clockTime() - clock < 50 * patience) {
      await new Promise((resolve) => sleep(2).then((wake = resolve)));
    }
    return /** @type {Frames} */ (frames ?? []);
  }
  session.post('Debugger.enable');
  let stack = await go('pause', 10 * PATIENCE);
  let kept = stack;
  for (let step = 0; step < STEPS && (stack = await go('stepOut')).length > 0; step++) kept = stack;
  const lines = [];
  if (stack.length === 0) stack = await go('pause');
  for (let step = 0; step < STEPS && stack.length >= kept.length && kept.length > 0; step++) {
    if (stack.length === kept.length) lines.push(stack[0].location.lineNumber);
    stack = await go(stack.length > kept.length ? 'stepOut' : 'stepOver');
  }
  if (!scripts.has(kept[0].location.scriptId)) return 0;
  const lowest = Math.min(kept[0].location.lineNumber, ...lines);
  // The debugger never stops at the head of a loop that has no condition.
  const before = fs
    .readFileSync(source, 'utf8')
    .split('\n', lowest)
    .join('\n')
    .replace(/\/\/.*/g, '');
  const head = before.search(/\b(while\s*\(\s*(true|1)\s*\)|for\s*\([^;\n]*;\s*;.*\)|do)\s*\{?\s*$/);
  return head < 0 ? lowest + 1 : before.slice(0, head).split('\n').length;
}

if (!isMainThread) void new Watch(workerData[0], workerData[1]).patrol();

module.exports = { LONG_LIMIT, Watch };
