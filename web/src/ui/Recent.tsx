import { useState } from 'preact/hooks';
import { StillBoard } from '../board/StillBoard';
import { language, say } from '../state/language';
import type { Session } from '../state/session';
import { unshelve, works, type Work, type WorkKind } from '../state/shelf';
import { forgetAll } from '../state/storage';
import { settled } from '../state/version';
import { Button } from './Button';

const FIRST_SHOWN = 4;
/** A longer text is shown by its first lines, even if it is a board. */
const MOST_DRAWN_CHARACTERS = 3000;

/** The way back to what is on the shelf, apart from the text that is `open`. */
export function Recent({ session, kinds, open }: { session: Session; kinds: readonly WorkKind[]; open?: string }) {
  const [isWhole, setWhole] = useState(false);
  const all = works.value.filter(({ kind, text }) => kinds.includes(kind) && text !== open);
  if (all.length === 0) return null;
  return (
    <section class="recent">
      <h2>{say('work-recent')}</h2>
      <ul>
        {all.slice(0, isWhole ? undefined : FIRST_SHOWN).map((work) => (
          <Item key={work.id} work={work} onOpen={() => session.resume(work)} />
        ))}
      </ul>
      {!isWhole && all.length > FIRST_SHOWN && (
        <Button class="quiet" label={say('work-all', { n: all.length })} onPress={() => setWhole(true)} />
      )}
    </section>
  );
}

function Item({ work, onOpen }: { work: Work; onOpen: () => void }) {
  const [isAsking, setAsking] = useState(false);
  const time = new Date(work.time).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' });
  return (
    <li>
      <button type="button" class="card" onClick={onOpen}>
        <span class="thumbnail" aria-hidden="true">
          <Preview kind={work.kind} text={work.text} />
        </span>
        <b>{say('work-kind', { kind: work.kind })}</b>
        <span>{time}</span>
      </button>
      <Button
        class="quiet"
        label={say(isAsking ? 'work-remove-sure' : 'work-remove')}
        onPress={() => (isAsking ? unshelve(work.kind, work.text) : setAsking(true))}
      />
    </li>
  );
}

function Preview({ kind, text }: Pick<Work, 'kind' | 'text'>) {
  const none = { puzzle: 'tilt', rows: [], isDrawn: false } as const;
  const isBoard = kind !== 'program' && text.length <= MOST_DRAWN_CHARACTERS;
  const { puzzle, rows, isDrawn } = isBoard ? settled({ text, index: 0, canvas: none }, false).canvas : none;
  return isDrawn ? <StillBoard puzzle={puzzle} rows={rows} /> : <code>{text.trim().slice(0, 400)}</code>;
}

/** Removes all work and progress from this browser, once that is confirmed. */
export function ForgetAll() {
  return (
    <details>
      <summary>{say('work-shared-computer')}</summary>
      <p>{say('work-forget-about')}</p>
      <Button icon="clear" label={say('work-forget')} onPress={forgetAll} />
    </details>
  );
}
