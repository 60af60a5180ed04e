// Loads Pyodide from the folder beside the page. A page that was opened from disk may load scripts but fetch nothing,
// so each file comes in parts, each of which is a script that leaves some base64 on its own element.

import { streamOf } from '../engine/base64';

/** A part of Pyodide is missing, damaged, or of another build. */
export class NoPython extends Error {}

const loaded = new Map<string, string>();

async function gunzipped(base64: string): Promise<ArrayBuffer> {
  return new Response(streamOf(base64).pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

function part(path: string): Promise<string> {
  const script = Object.assign(document.createElement('script'), { src: path });
  return new Promise<string>((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.dataset.part) resolve(script.dataset.part);
      else reject(new NoPython(path));
    };
    document.head.append(script);
  });
}

export async function pythonFiles(onProgress: (share: number) => void) {
  const total = Object.values(PYTHON_PARTS).flat().length;
  const file = async (paths: string[]) => {
    const texts = paths.map(async (path) => {
      const text = loaded.get(path) ?? (await part(path));
      onProgress(loaded.set(path, text).size / total);
      return text;
    });
    return gunzipped((await Promise.all(texts)).join('')).catch(() => {
      paths.forEach((path) => loaded.delete(path));
      throw new NoPython(paths[0]);
    });
  };
  const all = await Promise.all(
    Object.entries(PYTHON_PARTS).map(async ([name, paths]) => [name, await file(paths)] as const),
  );
  const isScript = (name: string) => name.endsWith('.js');
  return {
    scripts: all.filter(([name]) => isScript(name)).map(([, bytes]) => new TextDecoder().decode(bytes)),
    files: Object.fromEntries(all.filter(([name]) => !isScript(name))),
  };
}
