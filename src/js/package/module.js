/// <reference path="built-in.d.ts" />
// Compiles the engine, or says what stands in the way.
//
// The WebAssembly comes inside a script, tzaar.wasm.js, and not as a file of its own: every bundler
// follows an import, every host knows a script's type, and a page from file:// can load no other.

// A module of one function, which returns a vector.
const SIMD_PROBE = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123,
  3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
);

export function checkSupport() {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is missing or turned off");
  if (!WebAssembly.validate(SIMD_PROBE))
    throw new Error(
      "WebAssembly's SIMD is missing. It needs Chrome 91, Firefox 89, Safari 16.4 or later, "
      + "and a processor with SSE4.1 or NEON",
    );
}

/** @param {string} base64 */
export function decodeBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * What the module's network makes of some boards.
 * @param {WebAssembly.Module} module
 */
export async function networkChecksum(module) {
  const unused = new Proxy({}, { get: () => () => 0 });
  const imports = { host: unused, wasi_snapshot_preview1: unused };
  const { exports } = await WebAssembly.instantiate(module, imports);
  const calls = /** @type {Record<string, () => number>} */ (exports);
  calls._initialize();
  return calls.network_checksum();
}

/**
 * Relaxed SIMD makes the engine much faster. Some hosts lack it, and early ones gave its
 * instructions other meanings.
 * @param {PackedModules} packed
 * @param {Uint8Array<ArrayBuffer>} bytes its own, decoded
 */
async function compileFastest({ plainLength, relaxedRanges, checksum }, bytes) {
  const relaxed = new Uint8Array(relaxedRanges.reduce((sum, [from, to]) => sum + to - from, 0));
  let length = 0;
  for (const [from, to] of relaxedRanges) {
    relaxed.set(bytes.subarray(from, to), length);
    length += to - from;
  }
  const module = await WebAssembly.compile(relaxed).catch(() => null);
  if (module && await networkChecksum(module).catch(() => null) === checksum) return module;
  return WebAssembly.compile(bytes.subarray(0, plainLength));
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let shared;

/**
 * @param {() => unknown} loadScript runs tzaar.wasm.js, and may do so asynchronously
 * @param {(base64: string) => Uint8Array<ArrayBuffer>} decode
 */
export async function loadModule(loadScript, decode) {
  checkSupport();
  await loadScript();
  const packed = globalThis.tzaarWasm;
  if (!packed) throw new Error("the script tzaar.wasm.js has not been loaded");
  return (shared ??= compileFastest(packed, decode(packed.base64)));
}
