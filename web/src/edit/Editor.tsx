import { useEffect, useRef, useState } from 'preact/hooks';
import { TARGET } from '../board/targets';
import type { Refusable } from '../engine/types';
import { Evidence } from '../play/Evidence';
import { Undrawn } from '../play/Play';
import { brushes } from '../state/brush';
import { say } from '../state/language';
import { fragmentOf } from '../state/pack';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { undoKeys, useShortcuts } from '../ui/keys';
import { Recent } from '../ui/Recent';
import { Fewest } from '../ui/Scores';
import { Share } from '../ui/Share';
import { Canvas } from './Canvas';
import { Faults } from './Faults';
import { Pager } from './Pager';
import { Source } from './Source';
import { Tools } from './Tools';

/** It is made beforehand, since Safari lets a page copy only in the moment of a press. */
function usePack(text: string | undefined): Refusable<string> | undefined {
  const [made, setMade] = useState<{ text: string; pack: Refusable<string> }>();
  useEffect(() => {
    if (text !== undefined) void fragmentOf(text).then((pack) => setMade({ text, pack }));
  }, [text]);
  return made?.text === text ? made?.pack : undefined;
}

export function Editor({ session }: { session: Session }) {
  const draft = session.draft.value;
  const { puzzle, isDrawn } = draft.version.value.canvas;
  const area = useRef<HTMLTextAreaElement>(null);
  // While the draft is no board, the game still holds the last one that was, and its answer must not show.
  const game = draft.reading.value.board ? session.game.value : undefined;
  const answer = game?.answer.result;
  const { text } = draft.version.value;
  const isPack = draft.reading.value.count > 1;
  const pack = usePack(isPack ? text : undefined);
  useShortcuts(undoKeys(draft));
  return (
    <div class="table editor">
      <div class="intro">
        <h1 class="unseen">{say('view-edit')}</h1>
        <div class="scores" role="status">
          <Fewest puzzle={puzzle} fewest={answer?.fewest} />
          <Button
            class="primary"
            icon="play"
            label={say('play-this')}
            isDisabled={!game}
            onPress={() => session.show('play')}
          />
        </div>
        <Pager draft={draft} />
      </div>
      {isDrawn ? (
        <Canvas
          draft={draft}
          brush={brushes[puzzle].value}
          confines={answer && 'confines' in answer ? answer.confines : []}
        />
      ) : (
        <Undrawn />
      )}
      <div class="panel">
        {isDrawn && <Tools session={session} />}
        {brushes[puzzle].value === TARGET && <p class="aside">{say('target-how')}</p>}
        <Source session={session} area={area} />
        <Faults reading={draft.reading.value} isUnfinished={draft.isUnfinished.value} area={area} />
        {game && <Evidence game={game} />}
        {game && (pack ?? !isPack) && <Share board={game.board} pack={pack} />}
        <Recent session={session} kinds={['draft']} open={text} />
      </div>
    </div>
  );
}
