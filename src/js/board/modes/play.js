// Playing a game: its turns and clocks, taking back, hints, and the end.
import { byId, setAttributes } from "#js/element/dom.js";
import { button } from "#js/viewer/commands.js";
import { COLOURS } from "#js/viewer/players.js";
import { opponentOf, SIDES } from "#js/viewer/words.js";
import { ask } from "../dialogs/question.js";
import { endOfLine } from "../engine/protocol.js";
import { stateOf } from "../engine/record-session.js";
import { ratingOf, withinScale } from "../engine/scale.js";
import { afterTurn, charged, rewound, Stopwatch } from "../game/clocks.js";
import { adviceText } from "../game/narration.js";
import { addResults, leaveUnrated, ownRating, ratingChangeText } from "../game/rating.js";
import { goToEnd } from "../game/tab.js";
import { addActions, addCommands } from "../parts/commands.js";
import { enable } from "../parts/forms.js";
import { isBoardAtHand, say } from "../parts/screen.js";
import { Computer } from "./computer.js";

/** @import {Colour, State} from "../engine/protocol.js" */
/** @import {Job, Search} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */
/** @import {Display} from "../parts/screen.js" */
/** @import {MoveInput} from "./move-input.js" */

const HINT_SECONDS = 0.7;
/** A game that could be a first one starts with the rules in short, for this many turns. */
const WELCOME_TURNS = 6;
/** A game that is given up sooner says nothing of the player. */
const MIN_RATED_TURNS = 4;

/** @param {State} state */
const wholeTurnsOf = ({ history, phase }) => Math.max(history.length - +(phase === "second"), 0);

export class Play {
  /** The state at the end of the main line. The board may show an earlier one. */
  #live = /** @type {State} */ ({});
  /** @type {{live: State, turn?: string} | null} */
  #hint = null;
  #computer;
  #stopwatch;
  #tab;

  /**
   * @param {Tab} tab
   * @param {MoveInput} input
   */
  constructor(tab, input) {
    this.#tab = tab;
    this.input = input;
    this.#computer = new Computer(tab, (turn) => this.act(turn));
    this.#stopwatch = new Stopwatch(() => tab.session.ping(),
      () => tab.isBusy || tab.refresh(() => this.#tick()));
    addCommands({ resign: () => this.#askToResign() });
    addActions(tab, {
      takeBack: () => {
        if (!this.#live.result) return this.#takeBack();
        const yes = () => tab.run(() => this.#takeBack());
        ask("This game is over. Take back its end, and play on?", { "Yes, take it back": yes });
      },
      hint: () => {
        if (tab.you) leaveUnrated(tab.game.id);
        this.#hint = { live: this.#live };
      },
      pause: () => (tab.isOwner ? tab.disown() : tab.update()),
    });
  }

  get #isLive() {
    return this.#tab.state.node === endOfLine(this.#tab.state);
  }

  /** That of the side to move; "" for a person, and after the end. */
  get #strength() {
    return this.#live.result ? "" : this.#tab.game.players?.[this.#live.mover] ?? "";
  }

  get #isTimed() {
    return !!this.#tab.game.clocks && this.#live.history.length > 0 && !this.#live.result;
  }

  /** A clock stands whenever its player could not move. */
  get #isClockRunning() {
    return this.#isTimed && this.#tab.isOwner && this.#isLive && isBoardAtHand()
      && !this.#computer.hasFoundTurn(this.#live);
  }

  obstacle() {
    if (this.#live.result) return "The game is over. To try other turns, go to Study";
    if (!this.#isLive) return "This is an earlier position. To try other turns, go to Study";
    return this.#strength ? `It is ${SIDES[this.#live.mover]}'s turn` : "";
  }

  /** @param {string} action or a whole turn */
  async act(action) {
    const tab = this.#tab;
    const live = this.#live;
    const seconds = this.#stopwatch.lap();
    const hasVariations = tab.state.record.nodes.length > endOfLine(tab.state) + 1;
    tab.notice = null;
    await tab.edit(async (send) => {
      if (!this.#isLive) await goToEnd(send);
      await send(`play ${live.mover} ${action}`);
      if (hasVariations) await send("promote end"); // it may have been tried in Study
    }, (state) => {
      const old = tab.clocks;
      const clocks = old && charged(old, live.mover, seconds, wholeTurnsOf(live));
      const isWhole = clocks && state.phase !== "second";
      return { clocks: isWhole ? afterTurn(clocks, live.mover, state.history.length) : clocks };
    });
    this.#rate();
  }

  leave() {
    this.#runClock(false);
    this.#live = /** @type {State} */ ({});
  }

  /** @returns {Display} */
  show() {
    const { state, you, isOwner } = this.#tab;
    // Looking back and returning changes nothing, and must not restart a search.
    const isNew = state.position !== this.#live.position || !state.result !== !this.#live.result;
    if (this.#isLive && isNew) this.#live = state;
    const live = this.#live;
    this.#runClock(this.#isClockRunning);
    this.#showTools();
    const display = { ...this.input.describe(you), job: this.#job() };
    if (!this.#isLive) {
      display.headline = state.node ? `Looking back at turn ${state.history.length}` : "The start";
      display.due = [button("play", { class: "primary" }, "Back to the game")];
    } else if (live.result) {
      display.message?.push(say(ratingChangeText(this.#tab.game.id)));
      display.offers = this.#offersAtEnd();
    } else if (!isOwner && (this.#strength || this.#isTimed)) {
      display.headline = "Paused";
      display.offers = [button("pause", { class: "primary" }, "Continue the game")];
    } else if (this.#strength) {
      return { ...display, ...this.#computer.describe(live) };
    }
    if (this.#isLive && this.#hint?.live === live) {
      const { turn } = this.#hint;
      if (turn) display.board.arrows = [{ turn, kind: "better" }];
      const text = turn ? `Hint: ${adviceText(turn, live.position)} (${turn}).` : "Looking…";
      display.message = [say(text, "better")];
    }
    return display;
  }

  #offersAtEnd() {
    const review = button("review", { class: "primary", "aria-keyshortcuts": "R" }, "Review");
    return [
      this.#live.history.length > 0 && review,
      this.#tab.you && button("again own", {}, `Play rating ${withinScale(ownRating())}`),
      button("again", {}, "Play again"),
    ];
  }

  #showTools() {
    const { game, state, isOwner } = this.#tab;
    const { white = "", black = "" } = game.players ?? {};
    const isWatched = !!white && !!black;
    const isOn = !this.#live.result;
    byId("hint").hidden = byId("resign").hidden = byId("take-back").hidden = isWatched;
    byId("pause").hidden = !isWatched;
    setAttributes(byId("pause"), { "aria-pressed": !isOwner });
    byId("move-now").hidden = !white && !black;
    const isEarly = isOn && endOfLine(state) <= WELCOME_TURNS;
    byId("welcome").hidden = !isEarly || !["", "level 1"].includes(white + black);
    enable({
      "take-back": this.#lastOwnTurn() || (this.#live.result && this.#live.phase),
      hint: !this.obstacle(),
      pause: isOn,
      "move-now": this.#strength && isOwner,
      resign: isOn,
    });
  }

  /** @returns {Job | undefined} */
  #job() {
    const [live, hint] = [this.#live, this.#hint];
    if (this.#strength && this.#tab.isOwner) return this.#computer.job(live, this.#strength);
    if (hint?.live !== live || hint.turn) return;
    const run = async (/** @type {Search} */ search) => {
      await search.follow(live);
      hint.turn = await search.send(`hint time ${HINT_SECONDS}`);
      this.#tab.redraw();
    };
    return { key: hint, run };
  }

  /** @param {boolean} shouldRun */
  #runClock(shouldRun) {
    const tab = this.#tab;
    const hasRun = () => tab.isOwner && tab.view.clocks;
    const hasStopped = this.#stopwatch.isRunning && !shouldRun;
    this.#stopwatch.run(shouldRun);
    if (hasStopped && hasRun()) tab.refresh(() => hasRun() && tab.update());
  }

  async #tick() {
    const { clocks, view } = this.#tab;
    if (!clocks || view.mode !== "play" || !this.#isClockRunning) return;
    const { mover } = this.#live;
    const seconds = this.#stopwatch.lap();
    if (seconds >= clocks[mover]) await this.#lose(mover, "time");
    else view.clocks = charged(clocks, mover, seconds, wholeTurnsOf(this.#live));
  }

  /** The number of the last turn that a person played or began, or 0. */
  #lastOwnTurn() {
    const { game: { players }, state } = this.#tab;
    const line = state.record.nodes.slice(1, endOfLine(state) + 1);
    return line.findLastIndex(({ colour }) => colour && !players?.[colour]) + 1;
  }

  /** Withdraws a resignation or a loss on time; or else goes back to where a person last chose. */
  async #takeBack() {
    const tab = this.#tab;
    const { clocks, game: { id } } = tab;
    const turn = this.#lastOwnTurn();
    const { result, phase } = this.#live;
    if (tab.you) leaveUnrated(id);
    this.#stopwatch.run(false);
    await tab.edit(async (send) => {
      await goToEnd(send);
      if (result && phase) return send("set_result none");
      while (turn && (await stateOf(send)).history.length >= turn) await send("undo");
    }, ({ history }) => ({ clocks: result && phase ? clocks : rewound(clocks, history.length) }),
    result ? "result" : "turn");
  }

  #askToResign() {
    const tab = this.#tab;
    const resign = (/** @type {Colour} */ side) => () => tab.run(() => this.#lose(side, "resign"));
    const either = COLOURS.map((side) => [`${SIDES[side]} resigns`, resign(side)]);
    ask("Resign this game?",
      tab.you ? { "Yes, resign": resign(tab.you) } : Object.fromEntries(either));
  }

  /**
   * A clock that has run out is kept as it was before the turn, in case that is taken back.
   * @param {Colour} loser
   * @param {"resign" | "time"} reason
   */
  async #lose(loser, reason) {
    const { clocks } = this.#tab;
    if (this.#tab.state.record.result) return;
    await this.#tab.edit(async (send) => {
      await send(`set_result ${opponentOf(loser)} ${reason}`);
      await goToEnd(send);
    }, (state) => ({ clocks: reason === "time" ? rewound(clocks, wholeTurnsOf(state)) : clocks }));
    this.#rate();
  }

  #rate() {
    const { game: { id, players, choices }, state: { result, history }, you } = this.#tab;
    if (!result || !you || !players || choices?.start === "here") return;
    if (result.reason === "resign" && history.length < MIN_RATED_TURNS) return;
    const rating = withinScale(ratingOf(players[opponentOf(you)]) || Infinity);
    addResults([{ id, date: Date.now(), rating, score: +(result.winner === you) }]);
  }
}
