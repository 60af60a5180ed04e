// The code editor. It is a script of its own beside the page, which CodeEditor.tsx loads when it is first needed.

import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import type { CodeLanguage } from '../state/submission';

export interface Shown {
  source: string;
  language: CodeLanguage;
  label: string;
  /** Counted from 1. */
  markedLine: number | null;
}

const LANGUAGES = { python: pythonLanguage, javascript: javascriptLanguage, other: [] };

const colours = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: tags.literal, class: 'literal' },
  { tag: tags.comment, class: 'comment' },
]);

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { borderColor: 'var(--line)', background: 'var(--surface)', color: 'var(--soft-ink)' },
  '.keyword': { color: 'var(--focus)' },
  '.literal': { color: 'light-dark(#116b3b, #4cc786)' },
  '.comment': { color: 'var(--soft-ink)' },
  '.marked': { background: 'color-mix(in srgb, var(--bad) 14%, transparent)', boxShadow: 'inset 3px 0 var(--bad)' },
});

/** Returns what keeps the editor up to date. In a shadow root, its styles need no exception from the page's policy. */
function mount(host: HTMLElement, first: Shown, onType: (source: string) => void) {
  const [root, settings] = [host.attachShadow({ mode: 'open' }), new Compartment()];
  const view = new EditorView({
    root,
    parent: root,
    doc: first.source,
    extensions: [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), syntaxHighlighting(colours), theme],
      // The form hears Ctrl+Enter. Escape and then Tab leaves the editor.
      keymap.of([{ key: 'Mod-Enter', run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onType(state.doc.toString())),
      settings.of([]),
    ],
  });
  let lastMarked: number | null = null;
  const show = ({ source, language, label, markedLine }: Shown) => {
    if (source !== view.state.doc.toString()) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source }, userEvent: 'input.paste' });
      view.focus();
    }
    const { doc } = view.state;
    const start = markedLine && doc.line(Math.min(markedLine, doc.lines)).from;
    const marks = start === null ? [] : [Decoration.line({ class: 'marked' }).range(start)];
    const effects = settings.reconfigure([
      LANGUAGES[language],
      indentUnit.of(/^(\t| {2}| {4})\S/m.exec(source)?.[1] ?? '    '),
      EditorView.contentAttributes.of({ id: 'program', 'aria-label': label, tabindex: '0' }),
      EditorView.decorations.of(Decoration.set(marks)),
    ]);
    view.dispatch({ effects });
    // Only the editor scrolls, since the page is on its way to the report.
    if (start !== null && markedLine !== lastMarked) view.scrollDOM.scrollTop = view.lineBlockAt(start).top - 60;
    lastMarked = markedLine;
  };
  return { show, destroy: () => view.destroy() };
}

export type Mount = typeof mount;

Object.assign(document.currentScript ?? {}, { mount });
