// The rules and the keys, with their pictures, and what all dialogs have: ways to close them.
import { TYPE_NAMES, TYPES } from "../game/narration.js";
import { addCommands } from "../parts/commands.js";
import { all, button, dialogById, fill, make } from "../parts/dom.js";
import { pieceIcon, TYPE_OF_LETTER } from "../view/board.js";

/** @param {string} word a stack as a position writes it, or a plain word */
function illustrate(word) {
  const [, height, letter] = word.match(/^(\d*)([ZRT])$/i) ?? [];
  if (!letter) return ` ${word} `;
  const colour = letter in TYPE_OF_LETTER ? "white" : "black";
  return pieceIcon(colour, TYPE_OF_LETTER[letter.toUpperCase()], Number(height) || 1);
}

export function offerHelp() {
  for (const key of all("[data-key]"))
    fill(key, TYPES.map((type) => make("span", {}, pieceIcon("white", type), TYPE_NAMES[type])));
  for (const example of all("[data-example]"))
    fill(example, example.dataset.example?.split(" ").map(illustrate) ?? []);
  for (const dialog of all("dialog")) {
    dialog.setAttribute("closedby", "any");
    dialog.append(button(`close ${dialog.id}`, { class: "close", "aria-label": "Close" }, "×"));
  }
  addCommands({
    rules: () => dialogById("rules-dialog").showModal(),
    keys: () => dialogById("keys-dialog").showModal(),
    close: (id) => dialogById(id).close(),
  });
}
