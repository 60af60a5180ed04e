// What bundle.js supplies. It is declared here so that the source can be checked without building anything.

declare const XZ_WASM_BASE64: string;
declare const WORKER_SOURCE: string;
declare const LICENCE_NOTICES: string;
declare const SANDBOX_DOCUMENT: string;
declare const NODE_WORKER: string;
/** The names of Node's own modules. */
declare const NODE_MODULES: string[];
declare const PYTHON_WORKER: string;
/** Each file of Pyodide, with the paths of its parts. */
declare const PYTHON_PARTS: Record<string, string[]>;
/** The `info` of Pyodide's lock file. */
declare const PYTHON_INFO: object;

/** The exports of engine/src/bindings.rs. */
declare module 'carom-engine' {
  export default function init(options: { module_or_path: ArrayBuffer }): Promise<{ memory: WebAssembly.Memory }>;
  export function limits(): string;
  export function say(language: string, id: string, values: string): string;
  export function encodeLink(text: string): string | undefined;
  export function decodeLink(fragment: string): string;
  export function decodePack(fragment: string): string;
  export function read(text: string, wanted: number, fallback: string): string;
  export function gallery(): string;
  export function tiltPosition(board: string, moves: string): string;
  export function mirrorDiagram(board: string, rotated: string): string;
  export function mirrorHint(board: string, rotated: string): string;
  export function solve(board: string, watcher: { ruledOut(tilts: number): void }): string;
  export function finishTilt(board: string, moves: string): string;
  export function lesson(board: string, method: string): string;
  export function generate(order: string): string;
  export function picture(board: string, isStill: boolean): string;
  export function problems(): string;
  export class Hunt {
    constructor(request: string);
    step(outcome: string, elapsedMs: number): string;
  }
}
