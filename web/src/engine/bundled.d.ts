// What bundle.js supplies.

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
