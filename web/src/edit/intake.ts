// Boards that arrive from outside: pasted anywhere on the page, dropped on it, or opened as a file.

import { limits } from '../engine/quick';
import { say } from '../state/language';
import { complain } from '../state/notice';
import type { Session } from '../state/session';
import { isTyping } from '../ui/keys';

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
  if (bytes) session.edit(decode(new Uint8Array(bytes)));
  else complain(() => say('file-unreadable'));
}

export function acceptDropsAndPastes(session: Session): void {
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (refuses(text.length)) event.preventDefault();
    else if (text && !isTyping(event)) session.edit(text);
  });
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (holdsFiles(event)) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    void openFile(session, event.dataTransfer?.files[0]);
  });
}
