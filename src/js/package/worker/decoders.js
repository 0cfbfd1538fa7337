// The imports of ports/wasm/decoder.c.

/** The web's names for the code pages of Windows. */
const WEB_NAMES = new Map([
  ["CP932", "shift_jis"], ["CP936", "gbk"], ["CP949", "euc-kr"], ["CP950", "big5"],
]);

/**
 * @param {import("./heap.js").Heap} heap
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export function decoderCalls(heap) {
  /** @type {Map<number, TextDecoder>} */
  const decoders = new Map();
  let last = 0;
  return {
    open_decoder(address) {
      const set = heap.text(address).toUpperCase();
      try {
        decoders.set(++last, new TextDecoder(WEB_NAMES.get(set) ?? set, { ignoreBOM: true }));
        return last;
      } catch {
        return 0; // an unknown set
      }
    },
    close_decoder: (handle) => decoders.delete(handle),
    decode(handle, address, count, out) {
      const text = decoders.get(handle)?.decode(heap.bytes(address, count), { stream: true }) ?? "";
      // The web fills the gaps of a code page with control characters.
      const checked = text.replace(/[\x80-\x9f]/g, "\ufffd");
      return new TextEncoder().encodeInto(checked, heap.bytes(out)).written;
    },
  };
}
