// Playing a game: the computer's turns, the clocks, taking back, hints, and the end.
import { endOfLine } from "../engine/protocol.js";
import { Clock } from "../game/clock.js";
import { adviceText, lastTurnText } from "../game/narration.js";
import { goToEnd } from "../game/table.js";
import { addChanges, addCommands } from "../parts/commands.js";
import { button, byId, dialogById, enable } from "../parts/dom.js";
import { say } from "../parts/screen.js";
import { opponentOf, SIDES } from "../view/words.js";

/** @import {State} from "../engine/protocol.js" */
/** @import {Job, Search, Thinker} from "../engine/thinker.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Sight} from "../parts/screen.js" */
/** @import {Colour} from "../view/board.js" */
/** @import {Mover} from "./mover.js" */

const FULL_STRENGTH = 10;
/** Full strength always opens alike, so the level below, which varies, plays this many turns. */
const VARIED_TURNS = 2;
/** The computer waits before each action, so that the eye can follow. */
const PAUSE_MS = { place: 250, move: 550 };
/** What the computer keeps back from its clock, for the page to show its turn. */
const OVERHEAD_MS = 300;
const HINT_SECONDS = 0.7;
/** A game that could be a first one starts with the rules in short, for this many turns. */
const WELCOME_TURNS = 6;

export class Play {
  /** The state at the end of the main line. The board may show an earlier one. */
  #live = /** @type {State} */ ({});
  /** @type {{live: State, turn?: string} | null} */
  #hint = null;
  /** @type {{live: State, first?: string, position?: string} | null} The computer's, once found. */
  #reply = null;
  #clock;
  #table;

  /**
   * @param {Table} table
   * @param {Thinker} thinker
   * @param {Mover} mover
   */
  constructor(table, thinker, mover) {
    this.#table = table;
    this.hand = mover;
    this.#clock = new Clock((fallen) => {
      if (fallen) table.run(() => this.#lose(fallen, "time"));
      else table.redraw();
    });
    addCommands({
      moveNow: () => thinker.hurry(),
      resign: () => {
        const who = table.you ? "" : ` for ${SIDES[this.#live.mover]}`;
        byId("resign-question").textContent = `Resign this game${who}?`;
        dialogById("resign-dialog").showModal();
      },
    });
    addChanges(table, {
      takeBack: () => this.#takeBack(),
      hint: () => (this.#hint = { live: this.#live }),
      pause: () => (table.game.paused = !table.game.paused),
      giveUp: () => this.#lose(table.you ?? this.#live.mover, "resign"),
    });
  }

  get #isLive() {
    return this.#table.state.node === endOfLine(this.#table.state);
  }

  /** The level of the side to move, or 0 for a person, and after the end. */
  get #level() {
    return this.#live.result ? 0 : this.#table.game.levels?.[this.#live.mover] ?? 0;
  }

  obstacle() {
    if (this.#live.result) return "The game is over. To try other turns, go to Study";
    if (!this.#isLive) return "This is an earlier position. To try other turns, go to Study";
    return this.#level ? `It is ${SIDES[this.#live.mover]}'s turn` : "";
  }

  /** @param {string} action or a whole turn */
  async act(action) {
    const { mover } = this.#live;
    await this.#table.edit(async (send) => {
      if (!this.#isLive) await goToEnd(send);
      await send(`play ${mover} ${action}`);
    });
    if (!this.#isLive) await this.#table.send("promote"); // it follows a turn tried in Study
    const { game: { times }, state } = this.#table;
    if (times && state.mover !== mover) times[mover] += times.increment;
  }

  leave() {
    this.#clock.run();
    this.#live = /** @type {State} */ ({});
  }

  /** @returns {Sight} */
  show() {
    const { game, state, you } = this.#table;
    // Looking back and returning changes nothing, and must not restart a search.
    const isNew = state.position !== this.#live.position || !state.result !== !this.#live.result;
    if (this.#isLive && isNew) this.#live = state;
    const live = this.#live;
    const isRunning = live.history.length && !live.result && !game.paused;
    this.#clock.run(game.times, isRunning && this.#reply?.live !== live ? live.mover : null);
    this.#showTools();
    const sight = this.hand.describe(you);
    if (!this.#isLive) {
      sight.headline = state.node ? `Looking back at turn ${state.history.length}` : "The start";
      sight.due = [button("play", { class: "primary" }, "Back to the game")];
    } else if (this.#level) {
      this.#addReply(sight);
    } else if (this.#hint?.live === live) {
      const { turn } = this.#hint;
      if (turn) sight.scene.arrows = [{ turn, kind: "better" }];
      const text = turn ? `Hint: ${adviceText(turn, live.position)} (${turn}).` : "Looking…";
      sight.message = [say(text, "better")];
    }
    if (live.result) {
      const look = { class: "primary", "aria-keyshortcuts": "R" };
      const review = button("review", look, "Review the game");
      sight.offers = [live.history.length > 0 && review, button("again", {}, "Play again")];
    }
    return { ...sight, job: this.#job() };
  }

  #showTools() {
    const { game, state } = this.#table;
    const { white = 0, black = 0 } = game.levels ?? {};
    const isWatched = white > 0 && black > 0;
    const isOn = !this.#live.result;
    byId("hint").hidden = byId("resign").hidden = byId("take-back").hidden = isWatched;
    byId("pause").hidden = !isWatched;
    byId("pause").ariaPressed = `${!!game.paused}`;
    byId("move-now").hidden = !white && !black;
    const isEarly = isOn && endOfLine(state) <= WELCOME_TURNS;
    byId("welcome").hidden = !isEarly || Math.max(white, black) > 1;
    enable({
      "take-back": this.#lastOwnTurn() || (this.#live.result && this.#live.phase),
      hint: !this.obstacle(),
      pause: isOn,
      "move-now": this.#level && !game.paused,
      resign: isOn,
    });
  }

  /** @param {Sight} sight */
  #addReply(sight) {
    const { mover: colour, position: before } = this.#live;
    sight.headline = this.#table.game.paused ? "Paused" : `${SIDES[colour]} is thinking…`;
    const { first: turn, position } = this.#reply?.live === this.#live ? this.#reply : {};
    if (!turn || !position || this.#table.game.paused) return;
    sight.scene = { position, slide: turn, arrows: [{ turn, kind: "played" }] };
    sight.message = [say(lastTurnText({ colour, turn, position: before }, null), "played")];
  }

  /** @returns {Job | undefined} */
  #job() {
    const { game } = this.#table;
    const live = this.#live;
    const hint = this.#hint;
    if (this.#level && !game.paused)
      return { key: live, run: (search) => this.#move(search, live) };
    if (hint?.live !== live || hint.turn) return;
    const run = async (/** @type {Search} */ search) => {
      await search.follow(live);
      hint.turn = await search.send(`hint time ${HINT_SECONDS}`);
      this.#table.redraw();
    };
    return { key: hint, run };
  }

  /**
   * @param {Search} search
   * @param {State} live
   */
  async #think(search, live) {
    const { id, times, choices } = this.#table.game;
    const isVaried = live.history.length < VARIED_TURNS && choices?.start === "fixed";
    await search.follow(live);
    await search.send(`set_option level ${Math.min(this.#level, FULL_STRENGTH - +isVaried)}`);
    await search.send(`set_option seed ${id}`);
    await search.send(`set_option overhead ${OVERHEAD_MS}`);
    await search.send(`time_settings ${times ? `${times[live.mover].toFixed(3)} 0 0` : "0 1 0"}`);
    if (times) await search.send(`time_increment ${times.increment}`);
    return search.send(`genmove ${live.mover}`);
  }

  /**
   * Finds the computer's turn, and shows it an action at a time, while its clock stands.
   * @param {Search} search
   * @param {State} live
   */
  async #move(search, live) {
    const table = this.#table;
    const pause = live.phase === "place" ? PAUSE_MS.place : PAUSE_MS.move;
    const started = performance.now();
    const turn = await this.#think(search, live);
    const [first, second = "pass"] = turn.split(",");
    try {
      this.#reply = { live };
      table.redraw();
      await search.pause(started + pause - performance.now());
      if (second !== "pass") {
        await search.send("undo");
        this.#reply = { live, first, position: await search.send(`check_turns ${first}`) };
        table.redraw();
        await search.send(`play ${live.mover} ${turn}`);
        await search.pause(pause);
      }
      await table.run(async () => {
        if (search.signal.aborted) return;
        await this.act(turn);
        table.slide = second === "pass" ? first : second;
      });
    } finally {
      this.#reply = null;
    }
  }

  /** The number of the last turn that a person played or began, or 0. */
  #lastOwnTurn() {
    const { game: { levels }, state } = this.#table;
    const line = state.record.nodes.slice(1, endOfLine(state) + 1);
    return line.findLastIndex(({ colour }) => !levels?.[colour]) + 1;
  }

  /** Withdraws a resignation or a loss on time; or else goes back to where a person last chose. */
  async #takeBack() {
    const { result, phase } = this.#live;
    if (result && phase) {
      await this.#table.send("set_result none", "goto 0", "goto end");
      if (result.reason === "time") this.#table.game.times = undefined;
      return;
    }
    const turn = this.#lastOwnTurn();
    await this.#table.edit(async (send) => {
      await goToEnd(send);
      while (turn && (await send("history")).split("\n").filter(Boolean).length >= turn)
        await send("undo");
    });
  }

  /**
   * @param {Colour} loser
   * @param {"resign" | "time"} reason
   */
  async #lose(loser, reason) {
    if (this.#live.result) return;
    await this.#table.send(`set_result ${opponentOf(loser)} ${reason}`, "goto 0", "goto end");
  }
}
