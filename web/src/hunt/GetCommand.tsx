import { say } from '../state/language';
import { Callout } from '../ui/Callout';

/** For what the page cannot run. */
export function GetCommand({ why, problem, file }: { why: string; problem: string; file: string }) {
  return (
    <Callout tone="warning">
      <p>{why}</p>
      {DOWNLOADS ? (
        <p>
          {say('hunt-get-command')} <a href={DOWNLOADS}>{DOWNLOADS}</a>
        </p>
      ) : (
        <p>{say('hunt-ask-for-command')}</p>
      )}
      <p>{say('hunt-then-run')}</p>
      <pre>{`carom hunt --problem ${problem} ${file}`}</pre>
    </Callout>
  );
}
