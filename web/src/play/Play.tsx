import { widthOf } from '../board/geometry';
import { limits } from '../engine/quick';
import { say } from '../state/language';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Fewest, Score } from '../ui/Scores';
import { Share } from '../ui/Share';
import { Evidence } from './Evidence';
import { MirrorControls, MirrorStage } from './MirrorPlay';
import { TiltGame } from './tiltGame';
import { TiltControls, TiltStage } from './TiltPlay';

export function Play({ session }: { session: Session }) {
  const game = session.game.value;
  const { board } = game;
  const isTilt = game instanceof TiltGame;
  const next = <Button class="primary" label={say('next-puzzle')} onPress={() => session.playNext()} />;
  return (
    <div class="table" key={board.text}>
      <div class="intro">
        <h1>
          {title(session)} <small>{`${board.rows.length}×${widthOf(board.rows)}`}</small>
        </h1>
        <p class="rules">{say(isTilt ? 'tilt-rules' : 'mirror-rules')}</p>
        <div class="scores">
          {board.isDrawn && isTilt && <Score label={say('your-tilts')} count={game.moves.value.length} />}
          {board.isDrawn && !isTilt && <Score label={say('your-rotations')} count={game.rotated.value.length} />}
          <Fewest puzzle={board.puzzle} fewest={game.answer.result?.fewest} />
        </div>
      </div>
      {!board.isDrawn ? <Undrawn /> : isTilt ? <TiltStage game={game} /> : <MirrorStage game={game} />}
      <div class="panel">
        {!board.isDrawn ? (
          <Evidence game={game} />
        ) : isTilt ? (
          <TiltControls game={game} next={next} />
        ) : (
          <MirrorControls game={game} next={next} />
        )}
        <Share board={board} />
      </div>
    </div>
  );
}

export function Undrawn() {
  return (
    <div class="stage">
      <p class="undrawn">{say('board-not-drawn', { limit: limits().drawnSide })}</p>
    </div>
  );
}

function title({ board, collection, maker }: Session): string {
  const index = collection.indexOf(board);
  const exhibit = collection.of(board.puzzle)[index];
  const order = maker.orderOf(board);
  if (exhibit) return exhibit.record ? say('title-record') : say('title-gallery', { n: index + 1 });
  return order ? say('title-seeded', { seed: order.seed }) : say('title-own');
}
