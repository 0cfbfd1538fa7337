export type Colour = "white" | "black";
export type PieceType = "tzaar" | "tzarra" | "tott";

export interface Arrow {
  /** A turn or an action, as `c3-d4,e2-e3` or `Z@c3`. */
  turn: string;
  /** Chooses the colour. */
  kind: "played" | "better" | "other" | "threat";
}

/** Where each point can move, or where each of `Z`, `R` and `T` can be placed. */
export type Targets = Readonly<Partial<Record<string, readonly string[]>>>;

/** The points that get a green ring, and those that get a red one. */
export type Marks = Readonly<Partial<Record<"ringed" | "attacked", readonly string[]>>>;

/** What a board is told. `position`, `arrows` and `flipped` are attributes too. */
export interface BoardProperties {
  /** As the protocol writes it. Without one, the board shows the fixed start. */
  position?: string | null;
  /** The `targets` of the reply to `state`. Without them the board is only a picture. */
  targets?: Targets | null;
  /** The stack that is picked, or the letter of the piece to place. */
  selected?: string | null;
  /** The points that can be dragged; by default those that have targets. */
  movable?: readonly string[] | null;
  /** Later ones lie on top. As text: `b1-a1 better:c3-d4,e2-e3`. */
  arrows?: readonly Arrow[] | string | null;
  marks?: Marks | null;
  /** Turns the board round, so that column `a` is on the right. */
  flipped?: boolean | null;
}

/**
 * Most pages need only `action`. The others are the steps that lead to it: cancel them, and the
 * board selects nothing and sends no `action`.
 */
export interface BoardEvents {
  /** The user chose one of the targets. The board waits to be told the new position. */
  action: CustomEvent<{ action: string }>;
  /** A click, a touch or Enter on a point. The point is "" beside the points, and for Escape. */
  tap: CustomEvent<{ point: string }>;
  /** A drag began. */
  lift: CustomEvent<{ point: string }>;
  /** A drag ended on another point. */
  release: CustomEvent<{ from: string; to: string }>;
}

/** `<tzaar-board>` */
export interface TzaarBoard extends HTMLElement, BoardProperties {
  addEventListener<Type extends keyof (BoardEvents & HTMLElementEventMap)>(
    type: Type,
    listener: (this: TzaarBoard, event: (BoardEvents & HTMLElementEventMap)[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...rest: Parameters<HTMLElement["addEventListener"]>): void;
}

/** The attributes of `<tzaar-game>`. */
export interface GameAttributes {
  /** As the command `history` gives them, with spaces between. */
  turns?: string;
  /** The first position; by default the fixed start, or an empty board before a placement. */
  start?: string;
  white?: string;
  black?: string;
  /** Words for the end of the game, such as "Black resigned". */
  result?: string;
  /** The number of the turn to open at. */
  turn?: number | string;
  flipped?: boolean;
}

/** For JSX. React 19 hands `onaction` and the like to the element's events. */
type Handlers = { [Type in keyof BoardEvents as `on${Type}`]?: (event: BoardEvents[Type]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tzaar-board": BoardProperties & Handlers & Record<string, unknown>;
      "tzaar-game": GameAttributes & Record<string, unknown>;
      "tzaar-piece": { stack: string } & Record<string, unknown>;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tzaar-board": TzaarBoard;
  }
}
