import { useEffect, useRef } from 'preact/hooks';
import type { HuntReport } from '../engine/types';
import { SOURCE_NAMES } from '../sandbox/launch';
import { say, tell } from '../state/language';
import type { Game } from '../state/session';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Counterexample } from './Counterexample';
import { DrawnBlocks } from './DrawnBlocks';
import { GetCommand } from './GetCommand';
import { startHunt, type Hunter } from './hunter';

/** `isStale` if the form has changed since the hunt began. */
export function Result({ hunter, isStale }: { hunter: Hunter; isStale: boolean }) {
  const phase = hunter.phase.value;
  const top = useRef<HTMLDivElement>(null);
  // The end of a hunt does not take the page from under someone who has gone back to typing.
  useEffect(() => {
    if (!isStale) top.current?.scrollIntoView({ block: hunter.isBusy ? 'nearest' : 'start' });
  }, [hunter, hunter.isBusy]);
  return (
    <div class="result" ref={top} data-phase={phase.name}>
      <div role="status">
        {phase.name === 'done' && isStale ? (
          <Callout tone="plain">{say('hunt-stale')}</Callout>
        ) : (
          <State hunter={hunter} />
        )}
      </div>
      {phase.name === 'done' && <Report hunter={hunter} report={phase.report} game={phase.game} isStale={isStale} />}
    </div>
  );
}

function State({ hunter }: { hunter: Hunter }) {
  const [phase, { problem, language }] = [hunter.phase.value, hunter.settings];
  const stop = <Button class="search" icon="stop" label={say('search-stop')} onPress={() => hunter.stop()} />;
  const withoutPage = (why: string) => <GetCommand why={why} problem={problem} file={SOURCE_NAMES[language]} />;
  switch (phase.name) {
    case 'loading':
      return (
        <Callout tone="busy" action={stop}>
          {say('hunt-loading')}
          <progress aria-label={say('hunt-loading')} value={phase.share} />
        </Callout>
      );
    case 'starting':
      return (
        <Callout tone="busy" action={stop}>
          {say('hunt-starting')}
        </Callout>
      );
    case 'running':
      return (
        <Callout tone="busy" action={stop}>
          {say(hunter.seemsToHang.value ? 'hunt-hanging' : 'hunt-running')}{' '}
          <span aria-live="off">{say('hunt-progress', { run: phase.runs, stage: say(phase.activity) })}</span>
        </Callout>
      );
    case 'stopped':
      return <Callout tone="warning">{say('hunt-stopped')}</Callout>;
    case 'noPython':
      return withoutPage(say('hunt-no-python', { path: phase.path }));
    case 'refused': {
      const { why, detail } = phase.refusal;
      if (why === 'unsupported') return withoutPage(say('hunt-unsupported', { what: detail }));
      return (
        <Callout tone="bad">
          <p>{why === 'syntax' ? say('hunt-syntax', { language }) : say('hunt-sandbox-failed')}</p>
          <pre>{detail}</pre>
        </Callout>
      );
    }
    case 'done':
      return <span class="unseen">{say('hunt-done', { verdict: phase.report.verdict })}</span>;
  }
}

interface ReportProps {
  hunter: Hunter;
  report: HuntReport;
  game: Game | null;
  isStale: boolean;
}

function Report({ hunter, report, game, isStale }: ReportProps) {
  const blocks = tell(report.blocks);
  // On a phone the board comes after the cause and the two outputs, and before the details.
  const split = game ? blocks.findIndex(({ kind }) => kind === 'table') + 1 : blocks.length;
  const hasPassed = report.verdict === 'pass';
  const tone = report.symptom ? 'bad' : report.hasWarnings || !hasPassed ? 'warning' : 'good';
  const huntLonger = () => startHunt({ ...hunter.settings, after: report.runs }, hunter.seed);
  return (
    <div class={`report ${tone}`} data-symptom={report.symptom ?? (hasPassed ? 'none' : report.verdict)}>
      <div class="blocks verdict">
        <DrawnBlocks blocks={blocks.slice(0, split)} game={game} />
        {hasPassed && !isStale && <Button label={say('hunt-longer')} onPress={huntLonger} />}
      </div>
      {game && <Counterexample game={game} falseWin={report.falseWin} />}
      <div class="blocks causes">
        <DrawnBlocks blocks={blocks.slice(split)} game={game} />
      </div>
    </div>
  );
}
