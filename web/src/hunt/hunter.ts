// Passes each run that the engine asks for to the sandbox, and the outcome back, until there is a report.

import { signal } from '@preact/signals';
import { HuntEngine } from '../engine/hunt';
import type { HuntReport, HuntRequest } from '../engine/types';
import { launchOf, SOURCE_NAMES } from '../sandbox/launch';
import type { Refusal } from '../sandbox/protocol';
import { NoPython } from '../sandbox/pythonFiles';
import { Sandbox } from '../sandbox/sandbox';
import { gameOn, type Game } from '../state/session';

/** What the user chose: the program, its problem, and how long to hunt. */
export type HuntSettings = Omit<HuntRequest, 'name' | 'seed'>;

export type Phase =
  | { name: 'loading'; share: number }
  | { name: 'starting' }
  | { name: 'running'; runs: number; activity: string }
  | { name: 'stopped' }
  | { name: 'noPython'; path: string }
  | { name: 'refused'; refusal: Refusal }
  | { name: 'done'; report: HuntReport; game: Game | null };

export class Hunter {
  readonly phase = signal<Phase>({ name: 'starting' });
  private readonly engine = new HuntEngine();
  private sandbox: Sandbox | undefined;

  constructor(readonly settings: HuntSettings) {
    this.hunt().then(
      (last) => this.end(last),
      (error: unknown) =>
        this.end(
          error instanceof NoPython
            ? { name: 'noPython', path: error.message }
            : { name: 'refused', refusal: { why: 'broken', detail: String(error) } },
        ),
    );
  }

  get isBusy(): boolean {
    return ['loading', 'starting', 'running'].includes(this.phase.value.name);
  }

  stop(): void {
    this.end({ name: 'stopped' });
  }

  dispose(): void {
    this.stop();
    const phase = this.phase.value;
    if (phase.name === 'done') phase.game?.dispose();
  }

  private async hunt(): Promise<Phase> {
    const { language, source } = this.settings;
    const request = { ...this.settings, name: SOURCE_NAMES[language], seed: Math.floor(Math.random() * 1e6) };
    const [launch, first] = await Promise.all([
      launchOf(language, source, (share) => this.enter({ name: 'loading', share })),
      this.engine.ask({ kind: 'startHunt', request }),
    ]);
    if (!this.isBusy) return this.phase.value;
    this.enter({ name: 'starting' });
    this.sandbox = new Sandbox(launch);

    // The hunt's clock starts with the program, so that a slow start of Python costs it no boards.
    let began: number | undefined;
    let step = first;
    for (let runs = 1; step.kind === 'run'; runs++) {
      const { input, file, limitMs, activity } = step;
      const result = await this.sandbox.run({ input, file, limitMs }, () => {
        began ??= performance.now();
        this.enter({ name: 'running', runs, activity });
      });
      if ('refusal' in result) return { name: 'refused', refusal: result.refusal };
      const elapsedMs = performance.now() - (began ?? 0);
      step = await this.engine.ask({ kind: 'stepHunt', outcome: result.outcome, elapsedMs });
    }
    const game = step.board && gameOn(step.board);
    game?.restart();
    return { name: 'done', report: step, game };
  }

  private enter(phase: Phase): void {
    if (this.isBusy) this.phase.value = phase;
  }

  private end(phase: Phase): void {
    this.engine.close();
    this.sandbox?.close();
    this.enter(phase);
  }
}

/** The latest hunt. It goes on, and its report stays, while other views are shown. */
export const hunter = signal<Hunter | null>(null);

export function startHunt(settings: HuntSettings): void {
  hunter.value?.dispose();
  hunter.value = new Hunter(settings);
}
