/** The reply to the command `state`, once parsed. protocol/state.md specifies it. */
export interface State {
  position: string;
  mover: Colour;
  /** The action that is due; null once the board is decided. */
  phase: "place" | "opening" | "first" | "second" | null;
  /** By point. */
  stacks: Partial<Record<string, { colour: Colour; type: PieceType; height: number }>>;
  /** The legal next actions. */
  actions: string[];
  /** Where each point can move, or where each of `Z`, `R` and `T` can be placed. */
  targets: Partial<Record<string, string[]>>;
  white: Side;
  black: Side;
  result: Result | null;
  /** The turns from the start to here, of which the last may be half played. */
  history: string[];
  /** Its `position` is the one before it. */
  last_turn: { colour: Colour; turn: string; position: string } | null;
  /** The current one of `record.nodes`. */
  node: number;
  record: { start: string; result: Result | null; warnings: string[]; nodes: TreeNode[] };
}

export type Colour = "white" | "black";
export type PieceType = "tzaar" | "tzarra" | "tott";

export interface Result {
  winner: Colour;
  /** Such as `no_tzaars` or `resign`. Later releases may add more. */
  reason: string;
}

export interface Side {
  name: string | null;
  /** How many of its stacks show each type. */
  showing: Record<PieceType, number>;
  /** What is still to be placed; null after placing. */
  in_hand: Record<PieceType, number> | null;
  /** What it could capture, if it were to move. */
  captures: string[];
  /** A turn by which it would win at once, if it were to move. */
  threat: string | null;
  /** The seconds left, and the turns left in overtime. */
  clock: { time: number; stones: number } | null;
}

/** A node of the record. The start has no `parent`, `colour` or `turn`. */
export interface TreeNode {
  parent: number | null;
  children: number[];
  /** The child that continues the line. The others are variations. */
  next: number | null;
  /** How many turns have been played there. */
  number: number;
  colour: Colour | null;
  turn: string | null;
  comment: string | null;
}
