// Runs a JavaScript solution once, among as much of Node as solutions use. launch.ts puts the program before this.

import { partial } from '../../../../crates/run/src/languages/node/gaps.cjs';
import { nodeOf } from '../../../../crates/run/src/languages/node/modules.cjs';
import type { Outcome, Run } from '../../engine/types';
import { FOLDER, type Refusal, type Setup, type Signal } from '../protocol';
import { format, inspect } from './format';
import { EventLoop } from './loop';
import { Streams } from './streams';

declare const caromProgram: (...scope: unknown[]) => Promise<void>;

/** A browser's engine is Node's or as quick, but a phone is not the judge's machine. */
const SLOWNESS = 2;

/** What a worker has under these names, Node has too. Its other names, such as `location`, are free for variables. */
const SHARED =
  /^(?:(?!Worker$|BroadcastChannel$)[A-Z]|globalThis|undefined|eval|is|parse|(?:en|de)code|atob|btoa|(?:un)?escape|performance|queueMicrotask|structuredClone|constructor)/;

const send: (signal: Signal) => void = postMessage.bind(globalThis);
const listen = addEventListener.bind(globalThis);
const address = location.href;

function forgetBrowser(): void {
  for (let owner: object = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner) as object) {
    for (const name of Object.getOwnPropertyNames(owner)) if (!SHARED.test(name)) Reflect.deleteProperty(owner, name);
  }
}

/** An uncaught error as Node prints it: the line, the message, and the calls within the source. */
function trace(error: unknown, { name, source }: Setup): string {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}\n`;
  const lines = source.split('\n');
  const calls = (error.stack ?? '').split('\n').flatMap((frame) => {
    const [before = '', place = ''] = frame.split(`${address}:`);
    const [line, caller] = [parseInt(place), /([\w$.]+)(?: \(|@)$/.exec(before)?.[1] ?? 'caromProgram'];
    return line <= lines.length ? [{ line, caller: caller === 'caromProgram' ? '' : `${caller} ` }] : [];
  });
  const quoted = calls.slice(0, 1).map(({ line }) => `${name}:${line}\n${lines[line - 1] ?? ''}\n\n`);
  const listed = calls.slice(0, 5).map(({ line, caller }) => `    at ${caller}(${name}:${line})\n`);
  return [...quoted, `${String(error)}\n`, ...listed].join('');
}

function execute(setup: Setup, run: Run): void {
  const started = performance.now();
  const refuse = (refusal: Refusal) => send({ kind: 'refused', refusal });
  // The frame ends this worker at the first of these, so whatever the program does afterwards is never heard.
  const end = (ending: Outcome['ending'], status = 0) => {
    const ms = Math.round(performance.now() - started);
    send({ kind: 'ended', outcome: { ending, status, ...streams.texts(), ms } });
  };
  const crash = (error: unknown) => {
    if (error instanceof EvalError) {
      refuse({ why: 'unsupported', detail: 'eval' });
      return;
    }
    if (/call stack size|too much recursion/.test(String(error))) {
      end('shortOfStack');
      return;
    }
    streams.files.write(2, trace(error, setup));
    end('exited', 1);
  };
  const streams = new Streams(
    run,
    () => send({ kind: 'read' }),
    () => end('flooded'),
  );
  const loop = new EventLoop(() => node.finish());
  const source = `${FOLDER}/${setup.name}`;
  const node = nodeOf({
    ...streams.files,
    folder: FOLDER,
    source,
    env: {},
    isBuiltin: (name) => NODE_MODULES.includes(name),
    format,
    inspect,
    performance,
    defer: (task) => loop.defer(task),
    end: (status) => end('exited', status),
    onLack: (detail) => refuse({ why: 'unsupported', detail }),
    // There is no real Node to turn to, and the guess is nearly always right.
    onDoubt: () => undefined,
  });
  const meta = partial('import.meta', { url: `file://${source}`, dirname: FOLDER });
  const caromImport = Object.assign((id: string) => node.require(id), { meta });
  listen('error', (event) => {
    event.preventDefault();
    crash(event.error);
  });
  listen('unhandledrejection', (event) => {
    event.preventDefault();
    crash(event.reason);
  });

  forgetBrowser();
  Object.assign(globalThis, loop.globals, node.globals, { caromImport });
  send({ kind: 'started', slowness: SLOWNESS });
  loop.defer(() => void caromProgram.apply(node.scope[0], node.scope).catch(crash));
}

onmessage = ({ data: setup }: MessageEvent<Setup>) => {
  onmessage = ({ data: run }: MessageEvent<Run>) => execute(setup, run);
};
