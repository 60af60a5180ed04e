// What server.cjs starts in each new context. All that a program can reach is made in there, so that it can leave
// nothing behind: the server's functions stay out of its sight, and return only primitives.

'use strict';

const { lack, partial } = require('./gaps.cjs');
const { nodeOf } = require('./modules.cjs');

/** @typedef {Omit<import('./modules.cjs').Host, 'defer'>} Server */

/**
 * `structuredClone`, for what a board is made of.
 * @param {any} value @param {Map<unknown, unknown>} copies
 */
function clone(value, copies) {
  if (Object(value) !== value) return typeof value === 'symbol' ? lack('structuredClone') : value;
  if (copies.has(value)) return copies.get(value);
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) lack('structuredClone');
  const copy = /** @type {any} */ (isList ? new Array(value.length) : {});
  copies.set(value, copy);
  for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
  return copy;
}

/**
 * Returns the function that runs the next task.
 * @param {Server} server @param {(...scope: unknown[]) => void} program
 */
function start(server, program) {
  const tasks = [() => program.apply(node.scope[0], node.scope)];
  const performance = partial('performance', { now: () => server.performance.now() }, true);
  const node = nodeOf({ ...server, performance, defer: (task) => void tasks.push(task) });
  const structuredClone = (/** @type {unknown} */ value) => clone(value, new Map());
  Object.assign(globalThis, node.globals, { performance, structuredClone });
  return () => (tasks.shift() ?? node.finish)();
}

module.exports = { start };
