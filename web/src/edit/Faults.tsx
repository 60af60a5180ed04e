import type { RefObject } from 'preact';
import type { Excerpt, Fault, Reading } from '../engine/types';
import { say, tell } from '../state/language';
import { Callout } from '../ui/Callout';

/** Whatever the reader has to say about the text in `area`. */
export function Faults({
  reading: { error, warnings },
  isUnfinished,
  area,
}: {
  reading: Reading;
  /** Whether the error is only that a drawing lacks a piece. */
  isUnfinished: boolean;
  area: RefObject<HTMLTextAreaElement>;
}) {
  const goTo = (place: Excerpt) => area.current && select(area.current, place);
  return (
    <div id="faults" aria-live="polite">
      {error && isUnfinished && <Callout tone="plain">{`${tell(error.message)} ${say('drawing-unfinished')}`}</Callout>}
      {error && !isUnfinished && <FaultCallout tone="bad" fault={error} onGoTo={goTo} />}
      {warnings.map((warning) => (
        <FaultCallout tone="warning" fault={warning} onGoTo={goTo} />
      ))}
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
