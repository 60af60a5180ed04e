import type { ComponentChildren } from 'preact';
import { widthOf } from '../board/geometry';
import { PUZZLES } from '../board/puzzles';
import { limits } from '../engine/quick';
import { say } from '../state/language';
import { levelOf } from '../state/pack';
import type { Game, Session } from '../state/session';
import { Button } from '../ui/Button';
import { Fewest, Score } from '../ui/Scores';
import { Share } from '../ui/Share';
import { Evidence } from './Evidence';
import { MirrorControls, MirrorGameBoard } from './MirrorPlay';
import { TiltControls, TiltGameBoard } from './TiltPlay';

/** From this size on, gargoyles need all of a phone's width to be pressed. */
const LARGE_SIDE = 9;

export function Play({ session }: { session: Session }) {
  const game = session.game.value;
  const { board } = game;
  const pack = levelOf(session.pack.value, board) >= 0 ? session.pack.value : null;
  const isLevel = pack !== null || session.collection.indexOf(board) >= 0;
  const { words } = PUZZLES[board.puzzle];
  const next = <Button class="primary" label={say('next-puzzle')} onPress={() => session.playNext()} />;
  const [boardArea, controls] = partsOf(game, next);
  const [idea, difficulty] = [session.collection.exhibitOf(board)?.idea, game.answer.result?.difficulty ?? null];
  // A phone has room for one note above the board. After the first level, the tip is the news.
  const notes = [say(board.targets.length > 0 ? 'targets-rules' : words.rules), ...(idea ? [say(`${idea}-tip`)] : [])];
  if (session.collection.indexOf(board) > 0) notes.reverse();
  if (difficulty !== null) notes.push(say('survey-difficulty', { n: difficulty }));
  return (
    <div
      class={
        Math.min(board.rows.length, widthOf(board.rows)) >= LARGE_SIDE && board.puzzle === 'mirror'
          ? 'table large'
          : 'table'
      }
      key={board.text}
    >
      <div class="intro">
        <Heading session={session} />
        <p class="rules">{notes[0]}</p>
        <div class="scores">
          {board.isDrawn && <Score label={say(words.yours)} count={game.count.value} />}
          <Fewest puzzle={board.puzzle} fewest={game.answer.result?.fewest} />
        </div>
      </div>
      {boardArea}
      <div class="panel">
        {controls}
        {game.answer.result?.fewest === null && isLevel && next}
        <p class="aside rules-below">{notes[0]}</p>
        {notes.length > 1 && <p class="aside about">{notes.slice(1).join(' ')}</p>}
        {board.isDrawn && <Button icon="tree" label={say('lesson-open')} onPress={() => session.show('lesson')} />}
        <Share board={board} pack={pack ? { Ok: pack.fragment } : undefined} />
      </div>
    </div>
  );
}

/** The board, and what goes beside it. */
export function partsOf(game: Game, next: ComponentChildren) {
  if (!game.board.isDrawn) return [<Undrawn />, <Evidence game={game} />] as const;
  switch (game.puzzle) {
    case 'tilt':
      return [<TiltGameBoard game={game} />, <TiltControls game={game} next={next} />] as const;
    case 'mirror':
      return [<MirrorGameBoard game={game} />, <MirrorControls game={game} next={next} />] as const;
  }
}

export function Undrawn() {
  return (
    <div class="board-area">
      <p class="undrawn">{say('board-not-drawn', { limit: limits().drawnSide })}</p>
    </div>
  );
}

/** In a pack, the level's number is the way to the list of all levels. */
function Heading({ session }: { session: Session }) {
  const { board, pack } = session;
  const index = levelOf(pack.value, board);
  const [level, count] = [pack.value?.levels[index], pack.value?.levels.length ?? 0];
  const text = level ? level.title || say('title-level', { n: index + 1 }) : title(session);
  return (
    <div class="heading">
      <h1 title={text}>{text}</h1>
      {level ? (
        <Button
          class="quiet"
          icon="groups"
          label={say('pack-place', { n: index + 1, count })}
          onPress={() => session.show('gallery')}
        />
      ) : (
        <small>{`${board.rows.length}×${widthOf(board.rows)}`}</small>
      )}
    </div>
  );
}

function title({ board, collection, maker }: Session): string {
  const [exhibit, order] = [collection.exhibitOf(board), maker.orderOf(board)];
  if (exhibit?.idea) return `${say('title-gallery', { n: collection.indexOf(board) + 1 })}: ${say(exhibit.idea)}`;
  if (exhibit) return say('title-record');
  return order ? say('title-seeded', { seed: order.seed }) : say('title-own');
}
