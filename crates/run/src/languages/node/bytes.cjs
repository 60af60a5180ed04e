// Node's `Buffer`. A bare context has no `TextEncoder`, but `escape` and its kin can do UTF-8.

'use strict';

const { doubt, lack, partial } = require('./gaps.cjs');

/** @typedef {string | { encoding?: string | null } | null} Encoding */

/** @param {string} text */
const isAscii = (text) => !/[\u0080-\uffff]/.test(text);

/**
 * Whether this asks for text rather than bytes.
 * @param {Encoding} [options]
 */
function isText(options) {
  const encoding = typeof options === 'object' ? options?.encoding : options;
  if (encoding && !/^(utf-?8|ascii|latin1|binary)$/i.test(encoding)) lack(`the encoding ${encoding}`);
  return Boolean(encoding);
}

class Bytes extends Uint8Array {
  /** @override @param {string} [encoding] @param {number} [start] @param {number} [end] */
  toString(encoding, start = 0, end = this.length) {
    isText(encoding);
    const bytes = this.subarray(Math.max(start, 0), Math.max(end, 0));
    let text = '';
    for (let at = 0; at < bytes.length; at += 4096) {
      text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 4096));
    }
    if (isAscii(text)) return text;
    doubt('text beyond ASCII');
    try {
      return decodeURIComponent(escape(text));
    } catch {
      return text;
    }
  }

  /** @override @param {number} [start] @param {number} [end] */
  slice(start, end) {
    return this.subarray(start, end);
  }
}

// A buffer takes text for these too.
for (const name of ['fill', 'includes', 'indexOf', 'lastIndexOf']) {
  const inherited = Reflect.get(Uint8Array.prototype, name);
  /** @this {Bytes} @param {unknown[]} values */
  function value(...values) {
    return typeof values[0] === 'number' ? inherited.apply(this, values) : lack(`Buffer.${name}`);
  }
  Object.defineProperty(Bytes.prototype, name, { value });
}
for (const name of ['compare', 'copy', 'equals', 'readInt8', 'readUInt8', 'toJSON', 'write']) {
  Object.defineProperty(Bytes.prototype, name, { value: () => lack(`Buffer.${name}`) });
}

/** @param {string | ArrayLike<number>} data @param {string} [encoding] */
function bytesOf(data, encoding) {
  if (typeof data !== 'string') return data?.length >= 0 ? new Bytes(data) : lack('Buffer.from');
  isText(encoding);
  if (!isAscii(data)) doubt('text beyond ASCII');
  const text = isAscii(data) ? data : unescape(encodeURIComponent(data));
  const bytes = new Bytes(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {unknown} size @param {number} [filling] */
const alloc = (size, filling = 0) => (typeof size === 'number' ? new Bytes(size).fill(filling) : lack('Buffer.alloc'));

const Buffer = partial('Buffer', {
  from: bytesOf,
  alloc,
  allocUnsafe: alloc,
  concat: (/** @type {unknown[]} */ parts) =>
    bytesOf(parts.flatMap((part) => (part instanceof Uint8Array ? [...part] : lack('Buffer.concat')))),
  isBuffer: (/** @type {unknown} */ value) => value instanceof Bytes,
});

/**
 * What a stream or a file is given to write.
 * @param {unknown} data
 */
function textOf(data) {
  if (typeof data === 'string') return data;
  if (data instanceof Uint8Array) return bytesOf(data).toString();
  throw new TypeError(`The "chunk" argument must be of type string. Received type ${typeof data}`);
}

module.exports = { Buffer, bytesOf, isText, textOf };
