export type { State } from "./state.js";

/** One candidate turn. Keys that a later release adds are passed on too. */
export interface Info {
  /** The turn, or what is left of it, as `c3-d4,e2-e3`. */
  move: string;
  /** Its rank in the report, from 0. */
  order: number;
  /** How far it was searched, in actions. */
  depth: number;
  /** An estimate for the side to move: 0 is even. A proof has `win` or `loss` in its place. */
  score?: number;
  /** The side to move wins within this many actions. */
  win?: number;
  /** The side to move loses within this many actions. */
  loss?: number;
  /** The chance that the side to move wins under best play, from 0 to 1. */
  winrate: number;
  /** Its chance between two players whose rating is the option `practical`. */
  practical: number;
  /** The work of the whole search so far. */
  nodes: number;
  /** The turns expected, starting with `move`. */
  pv: string[];
}

/** The arguments of the command `analyze`, in its own units. */
export interface AnalysisOptions {
  /** How many turns a report has; by default 1. */
  lines?: number;
  /** Hundredths of a second between reports; by default, one whenever the search gets deeper. */
  interval?: number;
  /** Ends after this many nodes. */
  nodes?: number;
  /** Ends at this depth; each step is twice the work. */
  depth?: number;
  /** Ends after this many seconds. */
  time?: number;
  /** Looks at these turns alone. */
  only?: readonly string[];
}

/** One game, with its own options and table, in a worker of its own. */
export interface Engine {
  /**
   * Sends one command, and gives its reply's text, without the `=`. Commands are served in order,
   * so there is no need to wait for one before sending the next.
   *
   * It rejects with a {@link CommandError} if the engine refuses the command, or with an
   * {@link EngineError} if the engine has ended.
   *
   * @param onLine gets each line after the reply's first, as soon as it is written.
   */
  send(line: string, onLine?: (line: string) => void): Promise<string>;

  /**
   * Analyses the position, and gives the last report. Without `nodes`, `depth` or `time` it goes on
   * until the next command or `stop()`, and rests while the page is hidden.
   *
   * @param onReport gets each report, with the best turn first. It is never called once a later
   * command has been sent, since that may change the position.
   */
  analyze(options?: AnalysisOptions, onReport?: (report: Info[]) => void): Promise<Info[]>;

  /** Ends every search that was sent before it. Each replies with the best that it has. */
  stop(): void;

  /** Ends the worker at once. Open commands reject, and no listener is called again. */
  close(): Promise<void>;
}

/** Starts an engine at the fixed start, or rejects with an {@link EngineError} that says why not. */
export function createEngine(): Promise<Engine>;

/** Reads an `info` line, such as the reply to `search_info`. */
export function parseInfo(line: string): Info;

/** The engine refused a command, and changed nothing. The message is the reply's text. */
export class CommandError extends Error {
  name: "CommandError";
}

/** The engine could not start, or has ended. */
export class EngineError extends Error {
  name: "EngineError";
}
