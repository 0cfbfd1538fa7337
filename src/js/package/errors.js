export class CommandError extends Error {
  name = "CommandError";
}

export class EngineError extends Error {
  name = "EngineError";
}

/** @param {unknown} thrown */
export function messageOf(thrown) {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
