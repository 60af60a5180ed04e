// One run's standard streams and files, by descriptor or by absolute path.

import { resolve } from '../../../../crates/run/src/languages/node/judge.cjs';
import type { FileName } from '../../../../crates/run/src/languages/node/modules.cjs';
import type { Run } from '../../engine/types';
import { ends, FOLDER, MOST_ERRORS, MOST_OUTPUT } from '../protocol';

export class Streams {
  private readonly written = new Map<FileName, string>();
  private hasReadInput = false;

  constructor(
    private readonly run: Run,
    private readonly onRead: () => void,
    private readonly onFlood: () => void,
  ) {}

  readonly files = {
    exists: (file: FileName) => file === 0 || this.written.has(file) || file === resolve(FOLDER, this.run.file ?? '/'),

    read: (file: FileName): string => {
      const own = this.written.get(file);
      if (own !== undefined) return own;
      if (!this.hasReadInput) this.onRead();
      this.hasReadInput = true;
      return this.run.input;
    },

    write: (file: FileName, text: string, isAppended = true): void => {
      const whole = (isAppended || typeof file === 'number' ? (this.written.get(file) ?? '') : '') + text;
      this.written.set(file, whole);
      if (whole.length <= (file === 2 ? MOST_ERRORS : MOST_OUTPUT)) return;
      this.onFlood();
      throw new Error('the output is too long');
    },
  };

  texts() {
    const [output = '', errors = ''] = [1, 2].map((descriptor) => ends(this.written.get(descriptor) ?? ''));
    const [path, text] = [...this.written].find(([key]) => typeof key === 'string') ?? [];
    const name = String(path).replace(`${FOLDER}/`, '');
    const writtenFile: [string, string] | null = text === undefined || output.trim() ? null : [name, ends(text)];
    return { output, errors, writtenFile, hasReadInput: this.hasReadInput };
  }
}
