import type { State } from "./state.js";

export type { State };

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

/** A position and the turns that led to it, with the rules. It needs no engine, and no `await`. */
export class Board {
  /**
   * Throws a RangeError that says what is wrong with the position.
   *
   * @param position a position's text, or `fixed` (the default), `random`, `balanced` or `tournament`.
   * @param seed picks a random or a balanced start, which is otherwise new each time.
   */
  constructor(position?: string, seed?: number | bigint);

  /** The next actions, sorted, with the pass last. A finished game has none. */
  legalActions(): string[];
  /** The ways to finish the turn: one for each position that they leave. */
  legalTurns(): string[];
  /** Whether `push` would play it. */
  isLegal(move: string): boolean;
  /**
   * Plays a turn, or throws an {@link IllegalMoveError}. After a lone first action, the same side is
   * still to move.
   */
  push(move: string): void;
  /** Takes back what the last `push` played, and gives it. At the start it throws a RangeError. */
  pop(): string;
  /** Another board with the same game. */
  copy(): Board;
  /** A copy on which the move has been played. */
  after(move: string): Board;
  /** The turns since the start. One that was pushed in halves is listed whole. */
  history(): string[];
  /** The stack on each occupied point. */
  stacks(): State["stacks"];
  readonly mover: State["mover"];
  /** The action that is due; null once the game is over. */
  readonly phase: State["phase"];
  /** The winner and the reason; null while the game goes on. */
  readonly result: State["result"];
  /** The position. */
  toString(): string;
}

/** A turn is misspelled, or breaks a rule. Nothing was played, and the message is fit to show. */
export class IllegalMoveError extends Error {
  name: "IllegalMoveError";
}

/** The engine refused a command, and changed nothing. The message is the reply's text. */
export class CommandError extends Error {
  name: "CommandError";
}

/** The engine could not start, or has ended. */
export class EngineError extends Error {
  name: "EngineError";
}
