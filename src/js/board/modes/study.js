// Studying a game or a position: any turn can be tried, and becomes a variation.
import { byId } from "#js/element/dom.js";
import { ask } from "../dialogs/question.js";
import { encodeText, endOfLine, looseAction, mainLineOf } from "../engine/protocol.js";
import { stateOf } from "../engine/record-session.js";
import { leaveUnrated } from "../game/rating.js";
import { addActions } from "../parts/commands.js";
import { enable, fieldById, setField } from "../parts/forms.js";
import { say } from "../parts/screen.js";
import { Analysis } from "./analysis.js";
import { ReviewPanel } from "./review.js";

/** @import {Tab} from "../game/tab.js" */
/** @import {Display} from "../parts/screen.js" */
/** @import {MoveInput} from "./move-input.js" */

export class Study {
  #analysis;
  #review;
  #tab;

  /**
   * @param {Tab} tab
   * @param {MoveInput} input
   */
  constructor(tab, input) {
    this.#tab = tab;
    this.input = input;
    this.#analysis = new Analysis(tab);
    this.#review = new ReviewPanel(tab);
    addActions(tab, {
      study: () => {
        const isUnderWay = endOfLine(tab.state) > 0 && !tab.state.record.result;
        if (tab.you && isUnderWay) leaveUnrated(tab.game.id);
        return tab.enter("study");
      },
      line: (words) => this.#enterLine(words),
      promote: () => this.#reshape("promote"),
      prune: () => this.#prune(),
    });
    byId("comment").addEventListener("input", () => {
      const text = encodeText(fieldById("comment").value.trim());
      tab.run(() => tab.send(`set_comment ${text}`));
    });
    byId("strength").addEventListener("change", () => {
      const { value } = fieldById("strength");
      tab.run(() => {
        tab.view.strength = value;
        if (tab.review) this.#review.start();
      });
    });
  }

  obstacle() {
    return this.#tab.state.phase ? "" : "The game is over here. Step back to try other turns";
  }

  /** @param {string} action */
  act(action) {
    const { game, state } = this.#tab;
    // The main line of a game is what was played. That of a mere position grows as it is studied.
    const isGame = game.players || state.record.result;
    return this.#tab.send(isGame ? `try_turn ${action}` : `play ${state.mover} ${action}`);
  }

  leave() {
    this.#review.stop();
  }

  /** @returns {Display} */
  show() {
    const { state, showsThreats } = this.#tab;
    const display = this.input.describe(null);
    const { verdict = [], message = [] } = display;
    const reviewing = this.#review.job();
    const judged = this.#review.verdict();
    const proof = say(this.#analysis.proof(), "good");
    if (!showsThreats) display.board.arrows.push(...this.#analysis.arrows(this.#review.answer()));
    this.#analysis.show(!reviewing);
    this.#review.show();
    setField("comment", state.record.nodes[state.node].comment ?? "");
    enable({
      promote: state.node > endOfLine(state),
      prune: state.node || looseAction(state),
      "play-on": state.phase,
    });
    return {
      ...display,
      ...judged.length && { headline: `Turn ${state.node}: ${state.last_turn?.turn}`, due: [] },
      verdict: [...verdict, ...judged],
      message: [...judged.length && !showsThreats ? [] : message, proof],
      job: reviewing ?? this.#analysis.job(),
    };
  }

  /**
   * Adds a whole line to the record, and stands at one of its turns.
   * @param {string} words the node that it starts from or "here", that turn's index, and the turns
   */
  #enterLine(words) {
    const [node, index, ...turns] = words.split(" ");
    const stepsBack = turns.length - 1 - Number(index);
    return this.#tab.send(
      ...node === "here" ? [] : [`goto ${node}`],
      ...turns.map((turn) => `try_turn ${turn}`),
      ...stepsBack ? [`back ${stepsBack}`] : [],
    );
  }

  #prune() {
    const tab = this.#tab;
    const { state } = tab;
    if (looseAction(state)) return tab.send(`goto ${state.node}`);
    const prune = () => this.#reshape("delete_turn", "line");
    if (state.node > endOfLine(state)) return prune();
    ask("Delete this turn of the main line, and all that follow it?",
      { "Yes, delete": () => tab.run(prune) });
  }

  /**
   * A record has a result for its main line only, so that of a former main line is kept beside it.
   * @param {string} command that may change the main line
   * @param {string} [loss]
   */
  #reshape(command, loss) {
    const { game, state } = this.#tab;
    const formerResults = { ...game.formerResults, [mainLineOf(state)]: state.record.result };
    return this.#tab.edit(async (send) => {
      await send(command);
      const after = await stateOf(send);
      const result = !after.record.result && formerResults[mainLineOf(after)];
      if (result) await send(`set_result ${result.winner} ${result.reason}`);
      delete formerResults[mainLineOf(after)];
    }, () => ({ formerResults }), loss);
  }
}
