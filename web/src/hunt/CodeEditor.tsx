import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../state/language';
import type { Submission } from '../state/submission';
import type { Mount, Shown } from './codeMirror';

const loaded = signal<Mount | undefined>(undefined);
let isAsked = false;

function load(): void {
  if (isAsked) return;
  isAsked = true;
  const script: HTMLScriptElement & { mount?: Mount } = document.createElement('script');
  script.onload = () => (loaded.value = script.mount);
  script.src = EDITOR_PATH;
  document.head.append(script);
}

/** A plain box stands in until the editor has loaded, and for good if the page was copied without it. */
export function CodeEditor({ submission, markedLine }: { submission: Submission; markedLine: number | null }) {
  useEffect(load, []);
  const [source, language, label] = [submission.source.value, submission.language.value, say('hunt-source')];
  const onType = (typed: string) => typed !== submission.source.peek() && submission.type(typed);
  if (loaded.value)
    return <Mounted mount={loaded.value} shown={{ source, language, label, markedLine }} onType={onType} />;
  return (
    <textarea
      id="program"
      class="code"
      aria-label={label}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      value={source}
      onInput={(event) => onType(event.currentTarget.value)}
    />
  );
}

function Mounted({ mount, shown, onType }: { mount: Mount; shown: Shown; onType: (source: string) => void }) {
  const [host, editor] = [useRef<HTMLDivElement>(null), useRef<ReturnType<Mount>>()];
  useLayoutEffect(() => {
    if (host.current) editor.current = mount(host.current, shown, onType);
    return editor.current?.destroy;
  }, []);
  useLayoutEffect(() => editor.current?.show(shown));
  return <div class="code" ref={host} />;
}
