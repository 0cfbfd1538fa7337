// What build.js puts into the package's scripts.

/** The worker's whole script. As text, it needs no address that a bundler or a host could lose. */
declare const WORKER_SOURCE: string;

/** The rules' own WebAssembly, in base64. */
declare const RULES_WASM: string;

/** The script tzaar.wasm.js sets this to the engine's WebAssembly, in base64. */
declare var tzaarWasm: string | undefined;
declare module "*/tzaar.wasm.js";
