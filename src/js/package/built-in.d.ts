// What build.js puts into the package's scripts.

/** The worker's whole script. As text, it needs no address that a bundler or a host could lose. */
declare const WORKER_SOURCE: string;

/** The rules' own WebAssembly, in base64. */
declare const RULES_WASM: string;

/** The engine's two modules, which share the network and most of their code. */
interface PackedModules {
  /** The plain module, and then the bytes that only the relaxed one has. */
  base64: string;
  plainLength: number;
  /** The parts of those bytes that make the module with relaxed SIMD. */
  relaxedRanges: [from: number, to: number][];
  /** The plain module's networkChecksum. */
  checksum: number;
}

/** The script tzaar.wasm.js sets it. */
declare var tzaarWasm: PackedModules | undefined;
declare module "*/tzaar.wasm.js";
