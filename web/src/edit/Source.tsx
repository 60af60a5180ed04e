import type { RefObject } from 'preact';
import { say } from '../state/language';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { historyKey } from '../ui/keys';
import { OpenFile } from './OpenFile';

/** The board as text. */
export function Source({ session, area }: { session: Session; area: RefObject<HTMLTextAreaElement> }) {
  const draft = session.draft.value;
  const { text } = draft.version.value;
  const { error } = draft.reading.value;

  // The field's own history knows nothing of strokes and pastes.
  const onKeyDown = (event: KeyboardEvent) => {
    const key = historyKey(event);
    if (key) event.preventDefault();
    if (key === 'Undo') draft.undo();
    if (key === 'Redo') draft.redo();
  };
  return (
    <div class="source">
      <div class="source-head">
        <label for="source">{say('source-label')}</label>
        <OpenFile session={session} />
      </div>
      <textarea
        ref={area}
        id="source"
        rows={8}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={error !== null && !draft.isUnfinished.value}
        aria-describedby="faults"
        placeholder={say('source-placeholder')}
        value={text}
        onKeyDown={onKeyDown}
        onInput={(event) => draft.type(event.currentTarget.value)}
      />
      <Button class="quiet" icon="plus" label={say('board-add')} onPress={() => draft.addBoard()} />
    </div>
  );
}
