// Studying a game or a position: any turn can be tried, and becomes a variation.
import { encodeText, endOfLine, looseAction } from "../engine/protocol.js";
import { addChanges } from "../parts/commands.js";
import { byId, enable, fieldById, setField } from "../parts/dom.js";
import { say } from "../parts/screen.js";
import { Analysis } from "./analysis.js";
import { Review } from "./review.js";

/** @import {Table} from "../game/table.js" */
/** @import {Sight} from "../parts/screen.js" */
/** @import {Mover} from "./mover.js" */

export class Study {
  #analysis;
  #review;
  #table;

  /**
   * @param {Table} table
   * @param {Mover} mover
   */
  constructor(table, mover) {
    this.#table = table;
    this.hand = mover;
    this.#analysis = new Analysis(table);
    this.#review = new Review(table);
    addChanges(table, {
      line: (words) => this.#enterLine(words),
      promote: () => table.send("promote"),
      prune: () => this.#prune(),
    });
    byId("comment").addEventListener("input", () => {
      const text = encodeText(fieldById("comment").value.trim());
      table.run(() => table.send(`set_comment ${text}`));
    });
  }

  obstacle() {
    return this.#table.state.phase ? "" : "The game is over here. Step back to try other turns";
  }

  /** @param {string} action */
  act(action) {
    const { game, state } = this.#table;
    // The main line of a game is what was played. That of a mere position grows as it is studied.
    const isGame = game.levels || state.record.result;
    return this.#table.send(isGame ? `try_turn ${action}` : `play ${state.mover} ${action}`);
  }

  leave() {
    this.#review.stop();
  }

  /** @returns {Sight} */
  show() {
    const { state, showsThreats } = this.#table;
    const sight = this.hand.describe(null);
    const reviewing = this.#review.job();
    const verdict = this.#review.verdict();
    const advice = showsThreats ? [] : this.#analysis.arrows();
    sight.scene.arrows.push(...advice);
    if (verdict && !showsThreats) sight.message = verdict;
    sight.message.push(say(this.#analysis.proof(), "good"));
    this.#analysis.show(!reviewing);
    this.#review.show();
    setField("comment", state.record.nodes[state.node].comment ?? "");
    enable({
      promote: state.node > endOfLine(state),
      prune: state.node || looseAction(state),
      "play-on": state.phase,
    });
    return { ...sight, job: reviewing ?? this.#analysis.job() };
  }

  /**
   * Adds a whole line to the record, and stands at one of its turns.
   * @param {string} words the node that it starts from or "here", that turn's index, and the turns
   */
  #enterLine(words) {
    const [node, index, ...turns] = words.split(" ");
    const stepsBack = turns.length - 1 - Number(index);
    return this.#table.send(
      ...node === "here" ? [] : [`goto ${node}`],
      ...turns.map((turn) => `try_turn ${turn}`),
      ...stepsBack ? [`back ${stepsBack}`] : [],
    );
  }

  /** Turns of the game itself are only deleted after a question. */
  async #prune() {
    const { state } = this.#table;
    if (looseAction(state)) return this.#table.send(`goto ${state.node}`);
    const isMain = state.node <= endOfLine(state);
    if (isMain && !confirm("Delete this turn of the main line, and all that follow it?")) return;
    await this.#table.send("delete_turn");
  }
}
