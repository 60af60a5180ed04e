import { widthOf } from '../board/geometry';
import { StillBoard } from '../board/StillBoard';
import { withTargets } from '../board/targets';
import type { Exhibit, Pack, Sheet } from '../engine/types';
import { say } from '../state/language';
import type { Session } from '../state/session';
import { WORK_KINDS } from '../state/shelf';
import { Icon } from '../ui/Icon';
import { Recent } from '../ui/Recent';
import { countOfMoves } from './NewPuzzle';

const sizeOf = ({ rows }: Sheet) => `${rows.length}×${widthOf(rows)}`;

/** The levels of the pack that is open, then the project's own boards. */
export function Gallery({ session }: { session: Session }) {
  const [exhibits, pack] = [session.collection.of(session.board.puzzle), session.pack.value];
  const ideas = new Set(exhibits.flatMap(({ idea }) => idea ?? []));
  const records = exhibits.filter(({ record }) => record);

  const card = (exhibit: Exhibit) => {
    const { board, fewest, record } = exhibit;
    const count = fewest === null ? say('impossible') : countOfMoves(board.puzzle, fewest);
    const name = record ? count : say('title-gallery', { n: exhibits.indexOf(exhibit) + 1 });
    const note = record ? say(record === 'proved' ? 'record-proved' : 'record-known') : count;
    return <Card key={board.text} session={session} board={board} name={name} note={`${sizeOf(board)} · ${note}`} />;
  };
  const Heading = pack ? 'h2' : 'h1';
  return (
    <div class="sheet">
      {pack && <PackLevels session={session} pack={pack} />}
      <Heading class="gallery-title">{say('gallery-title')}</Heading>
      <Recent session={session} kinds={WORK_KINDS} />
      {[...ideas].map((idea) => (
        <>
          <h2>{say(idea)}</h2>
          <p class="aside">{say(`${idea}-tip`)}</p>
          <div class="cards">{exhibits.filter((exhibit) => exhibit.idea === idea).map(card)}</div>
        </>
      ))}
      {records.length > 0 && (
        <>
          <h2>{say('records-title')}</h2>
          <p class="aside">{say('records-about')}</p>
          <div class="cards">{records.map(card)}</div>
        </>
      )}
    </div>
  );
}

function PackLevels({ session, pack: { title, levels } }: { session: Session; pack: Pack }) {
  const solved = levels.filter(({ board }) => session.collection.solved.has(board)).length;
  return (
    <>
      <h1>{title || say('pack-title')}</h1>
      <p role="status">
        {say(solved === levels.length ? 'pack-done' : 'pack-progress', { n: solved, count: levels.length })}
      </p>
      <div class="cards pack">
        {levels.map(({ board, title }, index) => (
          <Card
            key={board.text}
            session={session}
            board={board}
            name={say('title-level', { n: index + 1 })}
            note={title || sizeOf(board)}
          />
        ))}
      </div>
    </>
  );
}

function Card({ session, board, name, note }: { session: Session; board: Sheet; name: string; note: string }) {
  const isPerfect = session.collection.perfect.has(board);
  return (
    <button type="button" class="card" onClick={() => session.play(board)}>
      <span class="thumbnail">
        <StillBoard puzzle={board.puzzle} rows={withTargets(board)} svg={{ 'aria-hidden': true }} />
      </span>
      <b>{name}</b>
      <span>{note}</span>
      {session.collection.solved.has(board) && (
        <span
          class={isPerfect ? 'seal perfect' : 'seal'}
          role="img"
          aria-label={say(isPerfect ? 'solved-perfectly' : 'solved')}
        >
          <Icon name={isPerfect ? 'star' : 'tick'} />
        </span>
      )}
    </button>
  );
}
