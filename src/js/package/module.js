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

/** @type {WebAssembly.Module | undefined} */
let shared;

/**
 * @param {() => unknown} loadScript runs tzaar.wasm.js, and may do so asynchronously
 * @param {(base64: string) => BufferSource} decode
 */
export async function loadModule(loadScript, decode) {
  checkSupport();
  await loadScript();
  if (!globalThis.tzaarWasm) throw new Error("the script tzaar.wasm.js has not been loaded");
  return (shared ??= await WebAssembly.compile(decode(globalThis.tzaarWasm)));
}
