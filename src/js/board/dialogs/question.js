// Asks before something is given up.
import { byId, fill, make } from "#js/element/dom.js";
import { dialogById, openDialog } from "../parts/forms.js";

/**
 * @param {string} question
 * @param {Record<string, () => unknown>} answers what each button does, by its label
 */
export function ask(question, answers) {
  const buttons = Object.entries(answers).map(([label, onclick]) =>
    Object.assign(make("button", { class: "primary" }, label), { onclick }));
  fill(byId("question"), [question]);
  byId("answers").replaceChildren(make("button", { autofocus: true }, "No"), ...buttons);
  openDialog("question-dialog");
}

export const withdrawQuestion = () => dialogById("question-dialog").close();
