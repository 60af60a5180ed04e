// The engine runs twice: on the page for what is quick, and in a worker for the searches.

import init from 'carom-engine';

let wasm: ArrayBuffer;

export async function loadEngine(): Promise<void> {
  const gzipped = Uint8Array.from(atob(GZIPPED_WASM_BASE64), (byte) => byte.charCodeAt(0));
  wasm = await new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  await init({ module_or_path: wasm });
}

// A page that was opened from disk may start a worker from a blob, but not from a file.
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

export function startWorker(): Worker {
  const worker = new Worker(workerAddress);
  worker.postMessage(wasm);
  return worker;
}
