// What every entry exports, besides its own createEngine.

export { CommandError, EngineError, IllegalMoveError } from "../errors.js";
export { parseInfo } from "../info.js";
export { Board } from "../rules/board.js";
