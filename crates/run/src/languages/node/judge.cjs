// What a solution can tell of the judge's machine.

'use strict';

/** Many read a file of their own unless they run on Linux. */
const PLATFORM = 'linux';

/**
 * The absolute path that these lead to, one after the other.
 * @param {string[]} paths
 */
function resolve(...paths) {
  const whole = paths.reduce((before, path) => (path.startsWith('/') ? path : `${before}/${path}`));
  const parts = [];
  for (const part of whole.split('/')) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/**
 * The standard stream that a path names, or -1. Baekjoon runs a program in the root folder, so `dev/stdin` will do.
 * @param {string} folder @param {string} file
 */
function descriptorOf(folder, file) {
  const path = resolve(folder, file).replace(resolve(folder, 'dev/std'), '/dev/std');
  const number = /^\/(?:dev|proc\/self)\/fd\/([012])$/.exec(path)?.[1];
  return number ? Number(number) : ['/dev/stdin', '/dev/stdout', '/dev/stderr'].indexOf(path);
}

/**
 * A path of this machine, in the judge's form.
 * @param {string} path
 */
const portable = (path) => (/^\w:\\/.test(path) ? path.slice(2).replaceAll('\\', '/') : path);

module.exports = { PLATFORM, descriptorOf, portable, resolve };
