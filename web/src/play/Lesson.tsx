// A method at work on the board. The rows are those that `carom explain --method` prints.

import { useComputed, useSignal, useSignalEffect, type Signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { placed, spotsOf } from '../board/geometry';
import { PUZZLES } from '../board/puzzles';
import { StillBoard } from '../board/StillBoard';
import { mirrorDiagram } from '../engine/quick';
import { Search } from '../engine/search';
import type { LessonRow, Script, Sheet } from '../engine/types';
import { say, tell } from '../state/language';
import type { Session } from '../state/session';
import { hasFields, isCount, isListOf, isOneOf } from '../state/shapes';
import { keep, kept } from '../state/tabStore';
import { Blocks } from '../ui/Blocks';
import { Button } from '../ui/Button';
import { useShortcuts } from '../ui/keys';
import { SearchCallout } from '../ui/SearchCallout';
import { Badge } from './Gargoyle';
import { Play } from './Play';
import { Scrubber, seek, type Stepping } from './Scrubber';
import { TiltBoard } from './TiltBoard';

/** How far someone has come in a lesson. */
interface Place {
  method: string;
  step: number;
  /** The first steps of the gaps that were opened. */
  opened: number[];
}

export function Lesson({ session }: { session: Session }) {
  return session.board.isDrawn ? <Watched key={session.board.text} session={session} /> : <Play session={session} />;
}

function Watched({ session }: { session: Session }) {
  const { board } = session;
  const { methods } = PUZZLES[board.puzzle];
  const isPlace = hasFields<Place>({ method: isOneOf(methods), step: isCount, opened: isListOf(isCount) });
  const place = useSignal(kept(`lesson.${board.text}`, isPlace) ?? { method: methods[0], step: 0, opened: [] });
  useSignalEffect(() => keep(`lesson.${board.text}`, place.value));
  useEffect(() => session.game.value.log.setAided(true), []);
  const { method, opened } = place.value;
  const search = useMemo(() => Search.of({ kind: 'lesson', board: board.text, method, opened }), [method, opened]);
  useEffect(() => () => search.stop(), [search]);
  const onClose = () => session.show('play');
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useShortcuts({ Escape: onClose });
  const script = search.result && tell(search.result);
  return (
    <div class="table lesson">
      <div class="intro">
        <h1 ref={heading} tabIndex={-1}>
          {say('lesson-method', { method })}
        </h1>
        <div class="methods">
          {methods.length > 1 &&
            methods.map((other) => (
              <Button
                label={say('lesson-method', { method: other })}
                isPressed={other === method}
                onPress={() => (place.value = { method: other, step: 0, opened: [] })}
              />
            ))}
          <Button icon="close" isBare label={say('lesson-close')} shortcut="Escape" onPress={onClose} />
        </div>
      </div>
      {script ? (
        <Steps key={`${method}${opened.length}`} board={board} script={script} place={place} />
      ) : (
        <div class="panel" role="status">
          <SearchCallout search={search} doing={say('search-solving')} />
        </div>
      )}
    </div>
  );
}

function Steps({ board, script, place }: { board: Sheet; script: Script; place: Signal<Place> }) {
  const [isAutoplaying, last] = [useSignal(false), script.rows.length - 1];
  const at = useComputed(() => Math.min(place.value.step, last));
  const onStep = (step: number) => (place.value = { ...place.value, step: Math.max(0, Math.min(step, last)) });
  const stepping: Stepping = { at, isAutoplaying, onStep };
  const open = (step: number, first: number) =>
    (place.value = { ...place.value, step, opened: [...place.value.opened, first] });
  const [back, forward] = [() => seek(stepping, at.value - 1), () => seek(stepping, at.value + 1)];
  useShortcuts({ ArrowLeft: back, ArrowUp: back, ArrowRight: forward, ArrowDown: forward });
  const row = script.rows[at.value];
  return (
    <>
      {board.puzzle === 'tilt' ? (
        <TiltBoard
          board={board}
          moves={row?.moves ?? ''}
          confines={[]}
          isExplaining={false}
          hasRulers
          onSwipe={(dir) => (dir === 'R' || dir === 'D' ? forward() : back())}
        />
      ) : (
        <NumberedBoard board={board} row={row} rotate={script.rotate} />
      )}
      <div class="panel">
        <div class="stepper-row">
          <Scrubber length={last} label={say('lesson-step')} {...stepping} />
          <Button isBare icon="L" label={say('lesson-back')} isDisabled={at.value === 0} onPress={back} />
          <Button isBare icon="R" label={say('lesson-forward')} isDisabled={at.value === last} onPress={forward} />
        </div>
        <Rows rows={script.rows.slice(0, at.value + 1)} onPick={(step) => seek(stepping, step)} onOpen={open} />
        {row?.reason && <p class="aside reason">{say('lesson-safe', { why: row.reason })}</p>}
        <section class="memory" aria-label={script.memoryTitle}>
          <b>{script.memoryTitle}</b>
          {row?.memory.map((item) => (
            <span>{item}</span>
          ))}
        </section>
        {at.value === last ? (
          <div class="blocks">
            <Blocks blocks={script.summary} />
          </div>
        ) : (
          <p class="aside">{script.intro}</p>
        )}
      </div>
    </>
  );
}

interface RowsProps {
  rows: LessonRow[];
  onPick: (step: number) => void;
  onOpen: (step: number, first: number) => void;
}

/** The steps so far, with the last in view. */
function Rows({ rows, onPick, onOpen }: RowsProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [rows.length]);
  return (
    <ol class="trace" ref={list} tabIndex={0} aria-label={say('lesson-step')} aria-live="polite">
      {rows.map(({ depth, label, text, tone, opens }, step) => (
        <li class={tone} style={{ '--depth': depth }} onClick={() => onPick(step)}>
          {label && <b>{label}</b>} {text}
          {opens !== null && <Button class="quiet" label={say('lesson-show')} onPress={() => onOpen(step, opens)} />}
        </li>
      ))}
    </ol>
  );
}

/** Once groups are being settled, it shows all the light, so that it ends on the solved board. */
function NumberedBoard({ board, row, rotate }: { board: Sheet; row: LessonRow | undefined; rotate: Script['rotate'] }) {
  const { rows } = board;
  const diagram = mirrorDiagram(board, [...(row?.rotated ?? []), ...rotate.slice(0, row?.settled ?? 0)]);
  const numbers = useMemo(
    () =>
      spotsOf(rows, 'VH').map((spot, index) => (
        <g transform={placed(spot)}>
          <Badge text={index + 1} />
        </g>
      )),
    [rows],
  );
  return (
    <div class="board-area scrolling">
      <StillBoard
        puzzle="mirror"
        rows={diagram.rows}
        rays={row?.settled === null ? row.rays : diagram.rays}
        hasRulers
        svg={{ role: 'img', 'aria-label': say('mirror-board') }}
      >
        {row?.cells.map((spot) => (
          <circle class="ring" transform={placed(spot)} r="21" />
        ))}
        {numbers}
      </StillBoard>
    </div>
  );
}
