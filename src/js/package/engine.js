// The page's side of an engine: it sends lines to the worker, and pairs the replies with them.

import { Command } from "./command.js";
import { CommandError, EngineError, messageOf } from "./errors.js";
import { parseReports } from "./info.js";
import { Queue } from "./queue.js";

/** @typedef {import("./tzaar.js").Engine} PublicEngine */
/** @typedef {import("./worker/serve.js").ToWorker} ToWorker */
/** @typedef {import("./worker/serve.js").FromWorker} FromWorker */

/**
 * A worker, of a browser or of Node.
 * @typedef {object} Thread
 * @property {(message: ToWorker) => void} post
 * @property {() => unknown} terminate
 * @property {(busy: boolean) => void} [keepAlive] whether the process must wait for it
 */

// The engine drops control bytes and comments, and has no reply to a line with nothing else.
const NO_COMMAND = /^[^!-~\u0080-\ufefe\uff00-\uffff]*(#|$)/;
const INTERRUPT = /^\s*#\s*interrupt\s*$/i;

/** @type {Document | undefined} */
const page = globalThis.document;

/** @implements {PublicEngine} */
export class Engine {
  #thread;
  /** @type {Queue<Command<unknown>>} */
  #waiting = new Queue();
  /** @type {Command<unknown> | undefined} */
  #newest;
  #closed = false;
  /** Why it has ended, if it has. */
  #ending = "";

  /** @param {(onMessage: (message: FromWorker) => void) => Thread} startThread */
  constructor(startThread) {
    this.#thread = startThread((message) => {
      if (this.#ending) return; // it was on its way when the engine was closed
      if ("output" in message) this.#receive(message.output);
      else this.#end(message.ending);
    });
    page?.addEventListener("visibilitychange", this.#restIfUnseen);
  }

  /**
   * @param {ConstructorParameters<typeof Engine>[0]} startThread
   * @param {() => Promise<WebAssembly.Module>} loadModule
   * @returns {Promise<PublicEngine>}
   */
  static async start(startThread, loadModule) {
    /** @type {Engine | undefined} */
    let engine;
    try {
      engine = new Engine(startThread); // first, so that it starts up while the module loads
      engine.#thread.post({ module: await loadModule() });
      await engine.send("tzaar_protocol");
      return engine;
    } catch (cause) {
      await engine?.close();
      throw new EngineError(`tzaar cannot start: ${messageOf(cause)}`, { cause });
    }
  }

  /** @type {PublicEngine["send"]} */
  send(line, onLine) {
    if (typeof line !== "string") return Promise.reject(new TypeError("a command is a string"));
    if (INTERRUPT.test(line)) this.stop();
    const onLines = (/** @type {string[]} */ lines) => {
      for (const each of lines) this.#notify(() => onLine?.(each));
    };
    return this.#submit(new Command(line, onLines, (lines) => lines.join("\n")));
  }

  /** @type {PublicEngine["analyze"]} */
  analyze({ only, ...numbers } = {}, onReport) {
    const given = Object.entries({ ...numbers, only }).filter(([, value]) => value !== undefined);
    const onLines = (/** @type {string[]} */ lines) => {
      for (const report of parseReports(lines))
        this.#notify(() => command === this.#newest && onReport?.(report));
    };
    const line = ["analyze", ...given.flat(2)].join(" ");
    const command = new Command(line, onLines, (lines) => parseReports(lines).at(-1) ?? []);
    return this.#submit(command);
  }

  stop() {
    if (this.#ending) return;
    for (const command of this.#waiting) command.endless = false;
    this.#thread.post({ input: "# interrupt\n" });
  }

  async close() {
    this.#closed = true;
    // Whoever closes it may have dropped these promises, and Node would die of their rejection.
    for (const command of this.#waiting) command.result.catch(() => {});
    await this.#end("the engine is closed");
  }

  /**
   * @template Result
   * @param {Command<Result>} command
   */
  #submit(command) {
    const line = command.line.replace(/\n$/, "");
    if (this.#ending) {
      command.fail(new EngineError(this.#ending));
    } else if (line.includes("\n")) {
      command.fail(new CommandError("syntax error: send one line at a time"));
    } else if (NO_COMMAND.test(line)) {
      command.finish();
    } else {
      this.#waiting.push(command);
      this.#newest = command;
      this.#thread.post({ input: `${line}\n` });
      this.#noteWork();
    }
    return command.result;
  }

  /** @param {string} output whole lines, and never part of a report */
  #receive(output) {
    const lines = output.split("\n").slice(0, -1);
    for (let start = 0, command; start < lines.length && (command = this.#waiting.at(0));) {
      const end = lines.indexOf("", start);
      command.onLines(command.take(lines.slice(start, end < 0 ? undefined : end)));
      if (end < 0) break;
      this.#waiting.dropFirst();
      command.finish();
      start = end + 1;
    }
    this.#noteWork();
  }

  /**
   * In a task of its own, so that a listener that throws, or sends, upsets nothing here.
   * @param {() => unknown} listener
   */
  #notify(listener) {
    queueMicrotask(() => this.#closed || listener());
  }

  #noteWork() {
    this.#thread.keepAlive?.(this.#waiting.length > 0);
    if (page?.hidden) this.#restIfUnseen();
  }

  // Nobody waits for pondering or an endless analysis, and they would drain a phone's battery.
  #restIfUnseen = () => {
    const [first, second] = [this.#waiting.at(0), this.#waiting.at(1)];
    this.#thread.post({ rest: Boolean(page?.hidden) && (!first || (first.endless && !second)) });
  };

  /** @param {string} reason */
  #end(reason) {
    this.#ending ||= reason;
    page?.removeEventListener("visibilitychange", this.#restIfUnseen);
    for (const command of this.#waiting) command.fail(new EngineError(reason));
    this.#waiting = new Queue();
    return this.#thread.terminate();
  }
}
