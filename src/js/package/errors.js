export class CommandError extends Error {
  name = "CommandError";
}

export class EngineError extends Error {
  name = "EngineError";
}

export class IllegalMoveError extends Error {
  name = "IllegalMoveError";
}

/** @param {unknown} thrown */
export function messageOf(thrown) {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
