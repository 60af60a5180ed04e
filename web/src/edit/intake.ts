// Boards and programs that arrive from outside: pasted anywhere on the page, dropped on it, or opened as a file.

import { limits } from '../engine/quick';
import { say } from '../state/language';
import { complain } from '../state/notice';
import { packLinkIn } from '../state/pack';
import type { Session } from '../state/session';
import { unlinked } from '../state/version';
import { isTyping } from '../ui/keys';

const SOURCE_FILE = /\.(py|[cm]?js|c|cc|cpp|java|kt|go|rs)$/i;

/** Complains of too much input before any of it is read or laid out. */
function refuses(length: number): boolean {
  const { inputBytes } = limits();
  if (length > inputBytes) complain(() => say('input-too-long', { mebibytes: inputBytes >> 20 }));
  return length > inputBytes;
}

/** As on the command line: UTF-16 if a byte order mark says so, and otherwise UTF-8, whatever the notes are in. */
function decode(bytes: Uint8Array): string {
  const marks: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()] ?? 'utf-8').decode(bytes);
}

export async function openFile(session: Session, file: File | undefined): Promise<void> {
  if (!file || refuses(file.size)) return;
  const bytes = await file.arrayBuffer().catch(() => null);
  const view = session.view.value;
  const isProgram = view === 'hunt' || (view !== 'edit' && SOURCE_FILE.test(file.name));
  if (!bytes) complain(() => say('file-unreadable'));
  else if (isProgram) session.submit(decode(new Uint8Array(bytes)));
  else session.edit(decode(new Uint8Array(bytes)));
}

/** Whether text is a board of its own, as opposed to cells for the selection, or one more board for a gap in the text. */
function replacesAll(area: HTMLTextAreaElement, text: string): boolean {
  const { value, selectionStart: start, selectionEnd: end } = area;
  if (unlinked(text) !== text || end - start === value.length) return true;
  return start === end && text.trim().includes('\n') && !/(\n\n|^#+ .*\n)$(?![^])/m.test(value.slice(0, start));
}

/** Whether text is mostly cells. A program may hold a board too, and a board may have a fault. */
function isBoards(text: string): boolean {
  const cells = text.replace(/[^#.ORBVH/\\\d]/g, '').length;
  return 2 * cells > text.replace(/\s/g, '').length;
}

const isSource = (target: EventTarget | null): target is HTMLTextAreaElement =>
  target instanceof HTMLTextAreaElement && target.id === 'source';

export function acceptDropsAndPastes(session: Session): void {
  // Rows that were taken from the editor's own text are being moved or repeated, and replace nothing.
  let ownRows: string | undefined;
  for (const type of ['copy', 'cut', 'dragstart']) {
    addEventListener(type, ({ target }) => {
      ownRows = isSource(target) ? target.value.slice(target.selectionStart, target.selectionEnd) : undefined;
    });
  }
  const takeText = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData('text/plain').replaceAll('\r\n', '\n') ?? '';
    const pack = isSource(event.target) || !isTyping(event) ? packLinkIn(text) : undefined;
    if (refuses(text.length)) {
      event.preventDefault();
    } else if (pack) {
      event.preventDefault();
      session.openPack(pack);
    } else if (
      isSource(event.target) ? text !== ownRows && replacesAll(event.target, text) : text && !isTyping(event)
    ) {
      event.preventDefault();
      if (session.view.value === 'hunt' && !isBoards(unlinked(text))) session.submit(text);
      else session.edit(text);
    }
  };
  addEventListener('paste', (event) => takeText(event, event.clipboardData));

  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (holdsFiles(event)) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (holdsFiles(event)) {
      event.preventDefault();
      void openFile(session, event.dataTransfer?.files[0]);
    } else {
      takeText(event, event.dataTransfer);
    }
  });
}
