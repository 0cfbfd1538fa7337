// Runs the program that ports/wasm builds: bytes in, bytes out.
//
// A worker hears no message while it computes, and memory that two threads share needs headers that
// a plain host does not send. So every few milliseconds the engine calls `pause`, where Binaryen's
// Asyncify saves its call stack and returns to us. We let the event loop turn, and call it again,
// and it goes on from where it was.

import { Queue } from "../queue.js";
import { decoderCalls } from "./decoders.js";
import { Heap } from "./heap.js";

/**
 * @typedef {object} Host
 * @property {(bytes: Uint8Array) => void} write takes whole lines, which are only lent
 * @property {(text: string) => void} warn takes a line for standard error
 * @property {() => void} [listen] is told, at every pause, that the program takes commands
 * @property {() => Promise<unknown>} breathe settles once the event loop has had a turn
 * @property {(heap: Heap) => WebAssembly.ModuleImports} [fileCalls] absent if there are no files
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} malloc
 * @property {(argc: number, argv: number) => number} run
 * @property {() => number} asyncify_get_state
 * @property {(save: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(save: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 */

const RUNNING = 0; // Asyncify's state, when it neither unwinds nor rewinds
const SAVE_BYTES = 1 << 20;
const ENOSYS = 52; // WASI's number
const END_OF_INPUT = -1;

export class Core {
  #host;
  #heap = new Heap(() => this.#exports.memory);
  /** @type {Exports} */
  #exports;
  #save;
  /** @type {Queue<{ bytes: Uint8Array, onTaken: () => void }>} */
  #input = new Queue();
  #inputEnded = false;
  #resting = false;
  #needsInput = false;
  #wake = () => {};

  /**
   * @param {WebAssembly.Module} module
   * @param {Host} host
   */
  constructor(module, host) {
    this.#host = host;
    const calls = { ...this.#ownCalls(), ...host.fileCalls?.(this.#heap) };
    const provider = new Proxy(calls, {
      get: (given, name) => Reflect.get(given, name) ?? (() => ENOSYS),
    });
    const imports = { host: provider, wasi_snapshot_preview1: provider };
    this.#exports = /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports);
    this.#exports._initialize();
    this.#save = this.#exports.malloc(SAVE_BYTES);
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #ownCalls() {
    const heap = this.#heap;
    return {
      pause: (needsInput) => this.#pause(Boolean(needsInput)),
      read: (address, room) => this.#read(heap.bytes(address, room)),
      write: (address, count) => this.#host.write(heap.bytes(address, count)),
      warn: (text) => this.#host.warn(heap.text(text)),
      ...decoderCalls(heap),
      isatty: () => false,
      milliseconds: () => performance.now(),
      random_get: (address, count) => void crypto.getRandomValues(heap.bytes(address, count)),
    };
  }

  /**
   * Settles once the engine has taken the bytes.
   * @param {Uint8Array} bytes
   * @returns {Promise<void>}
   */
  receive(bytes) {
    this.rest(false);
    return new Promise((onTaken) => this.#input.push({ bytes, onTaken }));
  }

  endInput() {
    this.#inputEnded = true;
    this.#wake();
  }

  /**
   * While it rests, even a search stands still. Any input ends the rest.
   * @param {boolean} resting
   */
  rest(resting) {
    this.#resting = resting;
    this.#wake();
  }

  /**
   * Serves until `quit` or the end of input, and gives the exit code.
   * @param {string[]} flags those of the command `tzaar`
   */
  async run(flags) {
    const words = ["tzaar", ...flags].map((word) => this.#copyIn(word));
    const argv = this.#exports.malloc(4 * words.length + 4);
    this.#heap.words(argv).set([...words, 0]);
    for (;;) {
      const status = this.#exports.run(words.length, argv);
      if (this.#exports.asyncify_get_state() === RUNNING) return status;
      this.#exports.asyncify_stop_unwind();
      this.#host.listen?.();
      if (!this.#mustWait()) await this.#host.breathe();
      while (this.#mustWait()) await new Promise((wake) => (this.#wake = () => wake(null)));
      this.#exports.asyncify_start_rewind(this.#save);
    }
  }

  /** @param {string} text */
  #copyIn(text) {
    const room = 3 * text.length + 1;
    const address = this.#exports.malloc(room);
    this.#heap.putText(text, address, room);
    return address;
  }

  #mustWait() {
    return !this.#input.length && !this.#inputEnded && (this.#needsInput || this.#resting);
  }

  /**
   * Called twice for each pause: to leave the engine, and again on the way back in.
   * @param {boolean} needsInput
   */
  #pause(needsInput) {
    if (this.#exports.asyncify_get_state() !== RUNNING) return this.#exports.asyncify_stop_rewind();
    this.#needsInput = needsInput;
    // The block starts with the bounds of the rest of it.
    this.#heap.words(this.#save).set([this.#save + 8, this.#save + SAVE_BYTES]);
    this.#exports.asyncify_start_unwind(this.#save);
  }

  /** @param {Uint8Array} room */
  #read(room) {
    const next = this.#input.at(0);
    if (!next) return this.#inputEnded ? END_OF_INPUT : 0;
    const taken = next.bytes.subarray(0, room.length);
    room.set(taken);
    next.bytes = next.bytes.subarray(taken.length);
    if (!next.bytes.length) {
      this.#input.dropFirst();
      next.onTaken();
    }
    return taken.length;
  }
}
