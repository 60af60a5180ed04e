// Where the imitation ends. To go further is no fault of the program, so the host is told, whatever is caught.

'use strict';

/**
 * @typedef {object} Listener
 * @property {(what: string) => void} onLack The run cannot go on.
 * @property {(what: string) => void} onDoubt It goes on, though perhaps not exactly as in Node.
 */

/** Names that code asks of any object, to see what kind it is. */
const PROBES = ['then', 'toJSON', 'default', '__esModule'];

/** @type {Listener} */
let listener;

/** @param {Listener} host */
const listen = (host) => void (listener = host);

/** @param {string} what */
const doubt = (what) => listener.onDoubt(what);

/** @param {string} what @returns {never} */
function lack(what) {
  listener.onLack(what);
  throw new Error(`${what} is not supported`);
}

/**
 * Editors add imports that are never used, so what is lacking does no harm until it is.
 * @param {string} name @returns {object}
 */
function lacking(name) {
  const use = () => lack(name);
  return new Proxy(class {}, {
    apply: use,
    construct: use,
    get: (target, key) =>
      key === 'prototype' ? target.prototype : typeof key === 'symbol' ? use : memberOf(name, key, false),
  });
}

/** @param {string} name @param {string} key @param {boolean} hasData */
function memberOf(name, key, hasData) {
  if (hasData) doubt(`${name}.${key}`);
  return PROBES.includes(key) ? undefined : lacking(`${name}.${key}`);
}

/**
 * `members` as the whole of something of which Node has more. If that `hasData`, even to look at the rest is in doubt.
 * @template {object} T
 * @param {string} name @param {T} members @returns {T}
 */
function partial(name, members, hasData = false) {
  // It becomes a prototype, since a proxy around the object would hide its private fields.
  const rest = new Proxy(Object.create(Object.getPrototypeOf(members)), {
    get: (target, key, receiver) =>
      typeof key === 'symbol' || key in target ? Reflect.get(target, key, receiver) : memberOf(name, key, hasData),
  });
  return Object.setPrototypeOf(members, rest);
}

module.exports = { doubt, lack, lacking, listen, partial };
