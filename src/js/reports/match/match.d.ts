// What match/page/page.c writes. `Standings` has the keys of -json that the page uses.
import type { Colour } from "#js/element/types.js";

export interface Match {
  state: "running" | "over" | "cut short" | "reported";
  /** In seconds since 1970. */
  written: number;
  /** How many games it is to have; 0 if that is not known. */
  planned: number;
  standings: Standings;
  /** The pairs so far, and the test's ratio. */
  path: [number, number][];
  latest: PlayedGame[];
}

export interface Standings {
  /** Null in a pool. */
  seed: string | null;
  anchor: string | null;
  games: number;
  white_wins: number;
  adjudicated_games: number;
  repeated_games: number;
  repeated_pairs: number;
  /** The best first. */
  engines: Engine[];
  pairings: Pairing[];
  sprt: Test | null;
}

interface Estimate {
  wins: number;
  losses: number;
  elo: number | null;
  elo_error: number | null;
  rough: boolean;
}

export interface Engine extends Estimate {
  name: string;
  games: number;
  rating: number | null;
  rating_error: number | null;
  scale: { rating: number; error: number; fixed: boolean } | null;
  seconds_per_turn: number | null;
  forfeits: Record<string, number>;
}

interface Pairing extends Estimate {
  engine: string;
  opponent: string;
  pairs: number[];
  los: number | null;
}

interface Test extends Record<"elo0" | "elo1" | "llr" | "lower" | "upper", number> {
  model: string;
  accepted: string | null;
}

export interface PlayedGame {
  number: number;
  white: string;
  black: string;
  round: string;
  event: string | null;
  comment: string | null;
  winner: Colour;
  reason: string;
  forfeit: boolean;
  start: string;
  turns: PlayedTurn[];
}

export interface PlayedTurn
  extends Partial<Record<"time" | "score" | "win" | "loss" | "depth" | "nodes", number>> {
  turn: string;
  colour: Colour;
}
