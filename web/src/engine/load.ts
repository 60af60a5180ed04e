// The engine runs twice: on the page for what is quick, and in a worker for the searches.

import init from 'carom-engine';

/** unpack.ts leaves the engine's code on this script's element. */
const wasm = Reflect.get(document.currentScript ?? {}, 'wasm') as ArrayBuffer;

export const loadEngine = () => init({ module_or_path: wasm });

// A page that was opened from disk may start a worker from a blob, but not from a file.
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

export function startWorker(): Worker {
  const worker = new Worker(workerAddress);
  worker.postMessage(wasm);
  return worker;
}
