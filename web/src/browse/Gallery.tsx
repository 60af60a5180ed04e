import { widthOf } from '../board/geometry';
import { StillBoard } from '../board/StillBoard';
import type { Exhibit } from '../engine/types';
import { say } from '../state/language';
import type { Session } from '../state/session';
import { Icon } from '../ui/Icon';
import { countOfMoves } from './NewPuzzle';

export function Gallery({ session }: { session: Session }) {
  const exhibits = session.collection.of(session.board.puzzle);
  const records = exhibits.filter(({ record }) => record);

  const card = ({ board, fewest, record }: Exhibit, index: number) => {
    const size = `${board.rows.length}×${widthOf(board.rows)}`;
    const count = fewest === null ? say('impossible') : countOfMoves(board.puzzle, fewest);
    return (
      <button key={board.text} type="button" class="card" onClick={() => session.play(board)}>
        <span class="thumbnail">
          <StillBoard puzzle={board.puzzle} rows={board.rows} svg={{ 'aria-hidden': true }} />
        </span>
        <b>{record ? count : say('title-gallery', { n: index + 1 })}</b>
        <span>{`${size} · ${record ? say(record === 'proved' ? 'record-proved' : 'record-known') : count}`}</span>
        {session.collection.isSolved(board) && (
          <span class="seal" role="img" aria-label={say('solved')}>
            <Icon name="tick" />
          </span>
        )}
      </button>
    );
  };
  return (
    <div class="sheet">
      <h1>{say('gallery-title')}</h1>
      <div class="cards">{exhibits.filter(({ record }) => !record).map(card)}</div>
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
