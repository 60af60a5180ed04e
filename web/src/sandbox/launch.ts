// From a pasted source to the script of the worker that runs it.

import type { Interpreted } from '../engine/types';
import type { Launch } from './protocol';
import { pythonFiles } from './pythonFiles';

const IMPORT = /(?<=^|;)([ \t]*)import\s*(?:([\w$*{},\s]+?)\s*from\s*)?(['"][^'"\n]+['"])/gm;
const EXPORT = /^([ \t]*)export\s+(?:default\s+)?(?=(?:async|function|class|const|let|var)\b)/gm;
const COMMON_JS = 'exports, require, module, __filename, __dirname';

/** The bindings of an `import`, as declarations. It keeps its line ends, so that errors name the right line. */
function declarations(statement: string, indent: string, bindings: string | undefined, name: string): string {
  const targets = bindings?.replace(/\*\s*as\s/, '').match(/\{[^}]*\}|[\w$]+/g) ?? [];
  const declared = targets.map((target) => `const ${target.replace(/\sas\s/g, ':')} = caromImport(${name})`);
  return indent + declared.join(';').replaceAll('\n', ' ') + statement.replace(/[^\n]/g, '');
}

/** The source becomes the body of a function, from the script's first line on. A worker can import no module. */
function nodeScript(source: string): string {
  const body = source
    .replace(/^#!.*/, '')
    .replace(IMPORT, declarations)
    .replace(EXPORT, '$1')
    .replace(/\bawait import\(/g, 'await caromImport(')
    .replace(/\bimport\.meta\b/g, 'caromImport.meta');
  // A module is strict, and may take the names of CommonJS for its own.
  const [scope, mode] = source.search(IMPORT) >= 0 ? ['', '"use strict";'] : [COMMON_JS, ''];
  return `async function caromProgram(${scope}) {${mode}${body}\n}\n${NODE_WORKER}`;
}

export const SOURCE_NAMES: Record<Interpreted, string> = { python: 'main.py', javascript: 'main.js' };

/** `onProgress` hears what share of the interpreter has arrived. Fails if it cannot be loaded. */
export async function launchOf(
  language: Interpreted,
  source: string,
  onProgress: (share: number) => void,
): Promise<Launch> {
  const name = SOURCE_NAMES[language];
  if (language === 'javascript') {
    return { script: nodeScript(source), setup: { name, source, files: {} }, isSingleUse: true };
  }
  const { scripts, files } = await pythonFiles(onProgress);
  // Pyodide must start in another way on an iPad. That passes for a Mac, but for a property which workers lack.
  const touch = `navigator.maxTouchPoints = ${navigator.maxTouchPoints}`;
  return { script: [touch, ...scripts, PYTHON_WORKER].join('\n;'), setup: { name, source, files }, isSingleUse: false };
}
