// An answer in words, where there is no game to show it on.

import { spotName } from '../board/geometry';
import type { MirrorAnswer, TiltAnswer } from '../engine/types';
import { say, tell } from '../state/language';
import type { Game } from '../state/session';
import { Callout } from '../ui/Callout';
import { SearchCallout } from '../ui/SearchCallout';

/** The most gargoyles that are named. */
const MOST_NAMED = 26;

export function Evidence({ game }: { game: Game }) {
  const answer = game.answer.result;
  if (!answer) return <SearchCallout search={game.answer} doing={say('search-solving')} />;
  const proof = 'proof' in answer && answer.proof;
  return (
    <>
      <Callout tone={answer.fewest === null ? 'bad' : 'good'}>
        {'moves' in answer ? tiltVerdict(answer) : mirrorVerdict(answer)}
      </Callout>
      {proof && (
        <ol class="steps">
          {tell(proof).map(([step, sentence]) => (
            <li>
              <div>
                <b>{step}</b>
                {sentence}
              </div>
            </li>
          ))}
        </ol>
      )}
      {answer.survey && <p class="aside">{tell(answer.survey)}</p>}
    </>
  );
}

export function tiltVerdict({ reason, moves }: TiltAnswer): string {
  return reason ? `${say('tilt-impossible')} ${tell(reason)}` : say('tilt-solved', { n: moves.length, moves });
}

export function mirrorVerdict({ fewest, rotate }: MirrorAnswer): string {
  if (fewest === null) return say('mirror-impossible');
  if (rotate.length < fewest) return say('rotations', { n: fewest });
  const cells = rotate.slice(0, MOST_NAMED).map(spotName);
  if (fewest > MOST_NAMED) cells.push(say('and-more', { n: fewest - MOST_NAMED }));
  return say('mirror-solved', { n: fewest, cells: cells.join(' ') });
}
