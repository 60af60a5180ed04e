// Runs a JavaScript source many times, each run in a new context. The arguments are INPUT OUTPUT ERRORS SOURCE.

'use strict';

const { Buffer } = require('node:buffer');
const fs = require('node:fs');
const { builtinModules } = require('node:module');
const path = require('node:path');
const { performance } = require('node:perf_hooks');
const { setImmediate: nextTurn } = require('node:timers/promises');
const util = require('node:util');
const v8 = require('node:v8');
const vm = require('node:vm');
const { portable } = require('./judge.cjs');
const { LONG_LIMIT, Watch } = require('./watch.cjs');

// To require it would make Node 18 open `process.stdin`, after which reading a request no longer waits.
const { process } = globalThis;

const [inputPath = '', outputPath = '', errorsPath = '', sourceName = ''] = process.argv.slice(2);
const SOURCE = path.resolve(sourceName);
const STREAMS = [fs.openSync(inputPath, 'r'), fs.openSync(outputPath, 'r+'), fs.openSync(errorsPath, 'r+')];
const SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];
const FACTS = { folder: portable(process.cwd()), source: portable(SOURCE), env: { ...process.env } };

const guestModules = ['bytes', 'gaps', 'guest', 'input', 'judge', 'modules'].map(
  (name) => `'./${name}.cjs': (module, require) => {${fs.readFileSync(`${module.path}/${name}.cjs`, 'utf8')}}`,
);
const GUEST = new vm.Script(`let caromStep; (server, program) => {
  const makers = {${guestModules.join()}}, made = {};
  const require = (name) => (made[name] || makers[name]((made[name] = {}), require) || made[name]).exports;
  caromStep = require('./guest.cjs').start(server, program);
}`);
const STEP = new vm.Script('caromStep()');

/** Globals are many times faster in a context that is not "contextified", which Node has had since 20.18. */
const newContext = () => vm.createContext(vm.constants?.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });

// V8 would let hundreds of megabytes of old contexts pile up.
const RUNS_BETWEEN_COLLECTIONS = 200;
v8.setFlagsFromString('--expose-gc');
const collectGarbage = vm.runInNewContext('gc');
v8.setFlagsFromString('--no-expose-gc');

/** The names that a context lacks, such as those of the timers, and those that can act after a run has ended. */
const UNSUPPORTED = new Set(['WebAssembly', 'Atomics', 'FinalizationRegistry']);
const supplied = [...vm.runInContext('Object.getOwnPropertyNames(globalThis)', newContext())];
supplied.push('process', 'Buffer', 'global', 'performance', 'structuredClone');
for (const name of Object.getOwnPropertyNames(globalThis)) if (!supplied.includes(name)) UNSUPPORTED.add(name);

/** The source as a script, or the ending of every run of it. */
function load() {
  const source = fs.readFileSync(SOURCE, 'utf8').replace(/^#!.*/, '');
  const words = source.match(/\w+/g) ?? [];
  if (SOURCE.endsWith('.mjs') || /\bimport\s*\(/.test(source) || words.some((word) => UNSUPPORTED.has(word))) {
    return 'declined';
  }
  try {
    vm.compileFunction(source, SCOPE);
  } catch (error) {
    // A newer Node tries these again as ES modules.
    const mayBeModule = /\b(import|export|await)\b/.test(source) || SCOPE.some((name) => `${error}`.includes(name));
    return mayBeModule ? 'declined' : 'invalid';
  }
  return new vm.Script(`(function (${SCOPE.join()}) {\n${source}\n})`, { filename: SOURCE, lineOffset: -1 });
}

class Run {
  /** @type {string | number | undefined} */
  ending;
  written = [0, 0, 0];

  /** @param {string | number} ending */
  end = (ending) => void (this.ending ??= ending);
  decline = () => this.end('declined');

  /** @param {string | number} file @param {string} text */
  write(file, text) {
    if (this.ending !== undefined) return;
    if (file !== 1 && file !== 2) throw new Error('only the standard streams can be written');
    const bytes = Buffer.from(text);
    const count = fs.writeSync(STREAMS[file], bytes, 0, bytes.length, this.written[file]);
    this.written[file] += count;
    if (count < bytes.length) this.decline();
  }

  /** @param {string | number} file */
  read(file) {
    if (file === 0) watch.markRead();
    if (file !== 0 && (typeof file === 'number' || !fs.statSync(file).isFile())) throw new Error('not a plain file');
    const bytes = file === 0 ? Buffer.allocUnsafe(fs.fstatSync(STREAMS[0]).size) : fs.readFileSync(file);
    if (file === 0) fs.readSync(STREAMS[0], bytes, 0, bytes.length, 0);
    if (bytes.some((byte) => byte > 127)) this.decline();
    return bytes.toString();
  }

  /** @param {any} error */
  crash(error) {
    if (this.ending !== undefined) return;
    // Node begins with the line that threw, which may be the imitation's.
    const lines = String(error?.stack ?? util.inspect(error))
      .replace(/^evalmachine.*\n.*\n.*\n\n/, '')
      .split('\n');
    this.write(2, `${lines.filter((line) => !line.startsWith('    at ') || line.includes(SOURCE)).join('\n')}\n`);
    this.end(1);
  }

  /**
   * An error of the server's must not reach the program, which could alter its prototypes.
   * @template {unknown[]} Values @template Result
   * @param {(...values: Values) => Result} service @returns {(...values: Values) => any}
   */
  guarded(service) {
    return (...values) => {
      try {
        return service.apply(this, values);
      } catch {
        return (this.decline(), '');
      }
    };
  }

  /** @param {vm.Script} script @param {number} [clock] The milliseconds by the clock after which it is `late`. */
  async perform(script, clock) {
    /** @type {import('./guest.cjs').Server} */
    const server = {
      ...FACTS,
      performance,
      isBuiltin: this.guarded((name) => builtinModules.includes(name)),
      exists: this.guarded((file) => typeof file === 'number' || fs.existsSync(file)),
      read: this.guarded(this.read),
      write: this.guarded(this.write),
      format: this.guarded((...values) => util.formatWithOptions({ customInspect: false }, ...values)),
      inspect: () => '',
      end: this.end,
      onLack: this.decline,
      onDoubt: this.decline,
    };
    const context = newContext();
    GUEST.runInContext(context)(server, script.runInContext(context));
    watch.start();
    while (this.ending === undefined) {
      try {
        STEP.runInContext(context, { timeout: clock && Math.max(1, Math.ceil(clock - watch.elapsed())) });
      } catch (error) {
        if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') this.end('late');
        this.crash(error);
      }
      // Node tells of a promise that nobody catches before its next turn.
      await nextTurn();
      if (clock && watch.elapsed() > clock + 1) this.end('late');
    }
  }
}

const watch = new Watch(SOURCE);
let run = new Run();

/**
 * Only the clock can interrupt a context, so a run that it stops before its processor time is used gets a longer try.
 * @param {vm.Script} script @param {number} limit
 */
async function endingOf(script, limit) {
  watch.limit = limit;
  for (let clock = 1.5 * limit + 2, earlier = [0, 0, 0]; ; clock *= 2, earlier = run.written) {
    run = new Run();
    await run.perform(script, limit < LONG_LIMIT ? clock : undefined);
    if (run.ending === 'late' && watch.used() < limit) continue;
    return run.ending !== 'late' && earlier.some((size, file) => size > run.written[file]) ? 'declined' : run.ending;
  }
}

async function serve() {
  const request = Buffer.alloc(256);
  let script;
  fs.writeSync(1, 'ready\n');
  for (let size, runs = 1; (size = fs.readSync(0, request)) > 0; runs++) {
    const [limit, isNew] = request.toString('latin1', 0, size).split(' ').map(Number);
    if (isNew || !script) script = load();
    if (typeof script === 'string') fs.writeSync(1, `${script} 0 0 0 0 1\n`);
    else watch.reply(await endingOf(script, limit));
    if (runs % RUNS_BETWEEN_COLLECTIONS === 0) collectGarbage();
  }
  process.exit();
}

process.on('unhandledRejection', (error) => run.crash(error));
serve().catch(() => process.exit(1));
