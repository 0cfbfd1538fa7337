// The page's commands, which viewer/commands.js runs for buttons and keys, and the menu of them.
import { all, byId, setAttributes } from "#js/element/dom.js";
import { listenForCommands } from "#js/viewer/commands.js";

/** @import {Commands} from "#js/viewer/commands.js" */
/** @import {Tab} from "../game/tab.js" */

/** @type {Commands} */
const commands = {};

/** @param {Commands} more commands that act at once */
export function addCommands(more) {
  Object.assign(commands, more);
}

/**
 * @param {Tab} tab
 * @param {Commands} more commands that use the game or its view, and so wait their turn
 */
export function addActions(tab, more) {
  for (const [name, action] of Object.entries(more))
    commands[name] = (argument) => tab.run(() => action(argument));
}

export function offerCommands() {
  const opener = byId("menu-button");
  const showMenu = (/** @type {boolean} */ isOpen) =>
    setAttributes(opener, { "aria-expanded": isOpen });
  document.addEventListener("click", (event) =>
    showMenu(event.composedPath().includes(opener) && opener.matches("[aria-expanded=false]")));
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    showMenu(false);
    if (target instanceof HTMLElement && target.matches("main :is(input, textarea)")) target.blur();
  });
  listenForCommands(document, commands);
  for (const owner of all("button[aria-keyshortcuts]")) {
    const name = owner.getAttribute("aria-label") ?? owner.textContent;
    owner.title = `${name} (${owner.getAttribute("aria-keyshortcuts")})`;
  }
}
