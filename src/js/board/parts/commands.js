// Runs what buttons and keys ask for. A button names its command in data-do, the argument in
// data-with, and its key in aria-keyshortcuts; so a key works exactly when its button does.
import { all, byId } from "./dom.js";

/** @import {Table} from "../game/table.js" */

/** @typedef {Record<string, (argument: string) => unknown>} Commands */

/** @type {Commands} */
const commands = {};

/** @param {Commands} more commands that act at once */
export function addCommands(more) {
  Object.assign(commands, more);
}

/**
 * @param {Table} table
 * @param {Commands} more commands that change the game, and so wait their turn
 */
export function addChanges(table, more) {
  for (const [name, change] of Object.entries(more))
    commands[name] = (argument) => table.run(() => change(argument));
}

/**
 * Whether a key or a paste is meant for the page, and not for a field or a dialog.
 * @param {Event} event
 */
export const isForPage = ({ target, defaultPrevented }) => !defaultPrevented
  && !document.querySelector("dialog[open]")
  && !(target instanceof Element && target.matches("input, textarea, select"));

/** @param {MouseEvent} event */
function onClick({ target }) {
  const source = target instanceof Element ? target.closest("[data-do]") : null;
  if (!(source instanceof HTMLElement)) return;
  if (byId("menu").contains(source)) byId("menu").togglePopover(false);
  commands[source.dataset.do ?? ""](source.dataset.with ?? "");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || !isForPage(event)) return;
  const owner = all("[aria-keyshortcuts]").find((element) =>
    element.getAttribute("aria-keyshortcuts")?.toLowerCase() === event.key.toLowerCase()
    && !element.closest("[hidden], [inert]"));
  if (!owner) return;
  event.preventDefault();
  if (owner instanceof HTMLButtonElement) owner.click();
  else owner.focus();
}

export function listenForCommands() {
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  for (const owner of all("button[aria-keyshortcuts]")) {
    const key = owner.getAttribute("aria-keyshortcuts")?.replace("Arrow", "");
    owner.title = `${owner.ariaLabel ?? owner.textContent} (${key})`;
  }
}
