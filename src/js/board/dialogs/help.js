// The rules and the keys, with their pictures, and what all dialogs have: ways to close them.
import { all, fill, make } from "#js/element/dom.js";
import { pieceIcon } from "#js/element/piece.js";
import { parseStack, TYPE_NAMES, TYPE_OF_LETTER } from "#js/element/position.js";
import { button } from "#js/viewer/commands.js";
import { addCommands } from "../parts/commands.js";
import { dialogById, openDialog } from "../parts/forms.js";

/** @param {string} word a stack as a position writes it, or a plain word */
function illustrate(word) {
  if (!/^\d*[ZRT]$/i.test(word)) return ` ${word} `;
  const { colour, type, height } = parseStack(word);
  return pieceIcon(colour, type, height);
}

export function offerHelp() {
  for (const key of all("[data-key]")) {
    fill(key, Object.values(TYPE_OF_LETTER).map((type) =>
      make("span", {}, pieceIcon("white", type), TYPE_NAMES[type])));
  }
  for (const example of all("[data-example]"))
    fill(example, example.dataset.example?.split(" ").map(illustrate) ?? []);
  for (const dialog of all("dialog")) {
    dialog.setAttribute("closedby", "any");
    dialog.append(button(`close ${dialog.id}`, { class: "close", "aria-label": "Close" }, "×"));
  }
  addCommands({
    rules: () => openDialog("rules-dialog"),
    keys: () => openDialog("keys-dialog"),
    close: (id) => dialogById(id).close(),
  });
}
