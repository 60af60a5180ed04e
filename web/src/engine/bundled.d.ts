// What bundle.js supplies.

/** In base64. */
declare const XZ_WASM: string;
declare const XZ_SCRIPT: string;
declare const WORKER_SOURCE: string;
declare const LICENCE_NOTICES: string;
/** The path of the script that holds the code editor. */
declare const EDITOR_PATH: string;
/** Where the command can be downloaded, or nothing if whoever built the page did not say. */
declare const DOWNLOADS: string;
declare const SANDBOX_DOCUMENT: string;
declare const NODE_WORKER: string;
/** The names of Node's own modules. */
declare const NODE_MODULES: string[];
declare const PYTHON_WORKER: string;
/** Each file of Pyodide, with the paths of its parts. */
declare const PYTHON_PARTS: Record<string, string[]>;
/** The `info` of Pyodide's lock file. */
declare const PYTHON_INFO: object;
