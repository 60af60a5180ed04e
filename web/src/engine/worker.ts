// Runs one job at a time. A search never yields, so the page stops one by ending the worker.

import init, * as engine from 'carom-engine';
import type { HuntJob, Job, Report } from './protocol';

const report = (message: Report) => postMessage(message);

let hunt: engine.Hunt;

function run(job: Job | HuntJob): string {
  switch (job.kind) {
    case 'solveTilt':
    case 'solveMirror': {
      let reported = 0;
      const ruledOut = (tilts: number) => {
        if (tilts > reported) report({ kind: 'progress', ruledOut: (reported = tilts) });
      };
      return engine.solve(job.board, { ruledOut });
    }
    case 'finishTilt':
      return engine.finishTilt(job.board, job.moves);
    case 'lesson':
      return engine.lesson(job.board, job.method, Uint32Array.from(job.opened));
    case 'generate':
      return engine.generate(JSON.stringify(job.order));
    case 'picture':
      return engine.picture(job.board, job.hasAnswer, job.isStill);
    case 'startHunt':
      hunt = new engine.Hunt(JSON.stringify(job.request));
      return hunt.step('null', 0);
    case 'stepHunt':
      return hunt.step(JSON.stringify(job.outcome), job.elapsedMs);
  }
}

onmessage = ({ data: wasm }: MessageEvent<ArrayBuffer>) => {
  const ready = init({ module_or_path: wasm });
  onmessage = async ({ data: job }: MessageEvent<Job | HuntJob>) => {
    try {
      const { memory } = await ready;
      report({ kind: 'reply', json: run(job), memoryBytes: memory.buffer.byteLength });
    } catch (error) {
      console.error(error);
      report({ kind: 'crash' });
    }
  };
};
