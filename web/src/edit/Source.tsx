import { useRef } from 'preact/hooks';
import type { Excerpt, Fault } from '../engine/types';
import { say, tell } from '../state/language';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { openFile } from './intake';

/** The board as text, with whatever the reader has to say about it. */
export function Source({ session }: { session: Session }) {
  const { draft } = session;
  const { text, index } = draft.version.value;
  const { count, error, warnings } = draft.reading.value;
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const goTo = (place: Excerpt) => area.current && select(area.current, place);

  const onPick = (input: HTMLInputElement) => {
    void openFile(session, input.files?.[0]);
    // The same file can then be opened again.
    input.value = '';
  };
  return (
    <div class="source">
      <div class="source-head">
        <label for="source">{say('source-label')}</label>
        <Button class="quiet" icon="file" label={say('open-file')} onPress={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={(event) => onPick(event.currentTarget)} />
      </div>
      <textarea
        ref={area}
        id="source"
        rows={8}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={error !== null}
        aria-describedby="faults"
        placeholder={say('source-placeholder')}
        value={text}
        onInput={(event) => draft.type(event.currentTarget.value)}
      />
      {count > 1 && (
        <div class="pager">
          <Button
            isBare
            icon="L"
            label={say('board-previous')}
            isDisabled={index === 0}
            onPress={() => draft.choose(index - 1)}
          />
          <span>{say('board-of', { n: index + 1, count })}</span>
          <Button
            isBare
            icon="R"
            label={say('board-next')}
            isDisabled={index === count - 1}
            onPress={() => draft.choose(index + 1)}
          />
        </div>
      )}
      <div id="faults" aria-live="polite">
        {error && <FaultCallout tone="bad" fault={error} onGoTo={goTo} />}
        {warnings.map((warning) => (
          <FaultCallout tone="warning" fault={warning} onGoTo={goTo} />
        ))}
      </div>
    </div>
  );
}

interface FaultProps {
  tone: 'bad' | 'warning';
  fault: Fault;
  onGoTo: (place: Excerpt) => void;
}

function FaultCallout({ tone, fault: { message, remedy, place }, onGoTo }: FaultProps) {
  return (
    <Callout tone={tone}>
      {place && (
        <button type="button" class="place" onClick={() => onGoTo(place)}>
          {say('read-place', { line: place.line, column: place.column })}
        </button>
      )}
      <p>{tell(message)}</p>
      {place && (
        <code class="excerpt">
          {place.before}
          <mark>{place.culprit || ' '}</mark>
          {place.after}
        </code>
      )}
      {remedy && <p>{tell(remedy)}</p>}
    </Callout>
  );
}

function select(area: HTMLTextAreaElement, { line, column, culprit }: Excerpt): void {
  const lines = area.value.split('\n');
  const lineStart = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  // The reader counts characters, and the text area counts UTF-16 units.
  const before = Array.from(lines[line - 1] ?? '').slice(0, column - 1);
  const start = lineStart + before.join('').length;
  area.focus();
  area.setSelectionRange(start, start + culprit.length);
  area.scrollTop = (area.scrollHeight * line) / lines.length - area.clientHeight / 2;
}
