// The one script in the page's body. It unpacks the engine and the rest of the script, and starts that.

import { XzReadableStream } from 'xz-decompress';
import { streamOf } from './engine/base64';

const unpacked = (base64: string) => new Response(new XzReadableStream(streamOf(base64)));

void Promise.all([unpacked(XZ_WASM).arrayBuffer(), unpacked(XZ_SCRIPT).text()]).then(([wasm, text]) =>
  document.head.append(Object.assign(document.createElement('script'), { wasm, text })),
);
