// Passes each run that the engine asks for to the sandbox, and the outcome back, until there is a report.

import { signal } from '@preact/signals';
import { HuntEngine } from '../engine/hunt';
import type { HuntReport, HuntRequest } from '../engine/types';
import { launchOf, SOURCE_NAMES } from '../sandbox/launch';
import type { Refusal } from '../sandbox/protocol';
import { NoPython } from '../sandbox/pythonFiles';
import { Sandbox } from '../sandbox/sandbox';
import { gameOn, type Game } from '../state/session';

/** What the user chose: the program, its problem, and the hunt to go on from. */
export type HuntSettings = Omit<HuntRequest, 'name' | 'seed'>;

/** No right program takes this long on a small board. */
const SUSPICIOUS_MS = 1000;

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
  /** Whether the last run was cut off, or the present one takes long. */
  readonly seemsToHang = signal(false);
  private readonly engine = new HuntEngine();
  private sandbox: Sandbox | undefined;

  constructor(
    readonly settings: HuntSettings,
    readonly seed: number,
  ) {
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

  /** The line of the source that the report or the refusal points to. */
  get markedLine(): number | null {
    const phase = this.phase.value;
    const named = phase.name === 'refused' && /main\.\w+(?::|", line )(\d+)/.exec(phase.refusal.detail);
    return phase.name === 'done' ? phase.report.line : named ? Number(named[1]) : null;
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
    const request = { ...this.settings, name: SOURCE_NAMES[language], seed: this.seed };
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
      let watch: number | undefined;
      const result = await this.sandbox.run({ input, file, limitMs }, () => {
        began ??= performance.now();
        this.enter({ name: 'running', runs, activity });
        watch = setTimeout(() => (this.seemsToHang.value = true), SUSPICIOUS_MS);
      });
      clearTimeout(watch);
      if ('refusal' in result) return { name: 'refused', refusal: result.refusal };
      this.seemsToHang.value = result.outcome.ending === 'timedOut';
      const elapsedMs = performance.now() - (began ?? 0);
      step = await this.engine.ask({ kind: 'stepHunt', outcome: result.outcome, elapsedMs });
    }
    const game = step.board && gameOn(step.board, step.maxTilts);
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

export function startHunt(settings: HuntSettings, seed = Math.floor(Math.random() * 1e6)): void {
  hunter.value?.dispose();
  hunter.value = new Hunter(settings, seed);
}
