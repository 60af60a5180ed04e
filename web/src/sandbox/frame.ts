// The script of the sandbox's frame. It starts the workers, which inherit the frame's empty origin and its policy.

import type { Run } from '../engine/types';
import type { Launch, Signal } from './protocol';

const addressOf = (script: string) => URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

onmessage = ({ source: sender, data: { script, setup, isSingleUse }, ports: [page] }: MessageEvent<Launch>) => {
  if (sender !== parent || !page) return;
  onmessage = null;
  const address = addressOf(script);

  // A worker catches whatever its program throws, so an error that comes this far is one of its script.
  const refusal = ({ message, lineno }: Partial<ErrorEvent>): Signal => {
    // With a bracket too many or too few, the parser runs on into the script that follows the source.
    const lines = setup.source.trimEnd().split('\n');
    const line = isSingleUse ? Math.min(lineno ?? 0, lines.length) : 0;
    const said =
      line > 0 && line !== lineno ? 'SyntaxError: the brackets do not match by the end of the source' : message;
    const quoted = line > 0 ? `${setup.name}:${line}\n${lines[line - 1] ?? ''}` : '';
    const detail = `${quoted}\n${said?.replace('Uncaught ', '') ?? ''}`.trim();
    return { kind: 'refused', refusal: { why: message?.includes('SyntaxError') ? 'syntax' : 'broken', detail } };
  };
  const start = (script = address) => {
    const worker = new Worker(script);
    worker.onerror = (error: Event) => {
      error.preventDefault();
      // Firefox describes a syntax error only in a script that is imported.
      if (!(error instanceof ErrorEvent) && script === address) start(addressOf(`importScripts('${address}')`));
      else page.postMessage(refusal(error));
    };
    worker.postMessage(setup);
    return worker;
  };

  let next = start();
  page.onmessage = ({ data: run }: MessageEvent<Run>) => {
    const worker = next;
    if (isSingleUse) next = start();
    worker.onmessage = ({ data }: MessageEvent<Partial<Signal> | null>) => {
      page.postMessage(data);
      if (!isSingleUse || data?.kind !== 'ended') return;
      worker.onmessage = null;
      worker.terminate();
    };
    worker.postMessage(run);
  };
};
