// The engine's memory. Growth detaches every view of it, so none is kept.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Heap {
  #findMemory;

  /** @param {() => WebAssembly.Memory} findMemory as the imports are made before the memory is */
  constructor(findMemory) {
    this.#findMemory = findMemory;
  }

  get buffer() {
    return this.#findMemory().buffer;
  }

  /** @param {number} address */
  words(address) {
    return new Uint32Array(this.buffer, address);
  }

  /**
   * @param {number} address
   * @param {number} [count] by default, all the rest
   */
  bytes(address, count) {
    return new Uint8Array(this.buffer, address, count);
  }

  /** @param {number} address of a C string */
  text(address) {
    return decoder.decode(this.bytes(address, this.bytes(address).indexOf(0)));
  }

  /**
   * Writes a C string, and says whether all of it fitted.
   * @param {string} text
   * @param {number} address
   * @param {number} room
   */
  putText(text, address, room) {
    return encoder.encodeInto(`${text}\0`, this.bytes(address, room)).read > text.length;
  }
}
