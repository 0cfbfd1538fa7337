// Runs what buttons and keys ask for. A button names its command in data-do, the argument in
// data-with, and its key in aria-keyshortcuts; so a key works exactly when its button does.
import { all, make } from "#js/element/dom.js";

/** @import {Attributes, Child} from "#js/element/dom.js" */

/** @typedef {Record<string, (argument: string) => unknown>} Commands */

/**
 * A button for a command, which is given as its name and, after a space, its argument.
 * @type {(command: string, attributes: Attributes, ...children: Child[]) => HTMLElement}
 */
export function button(command, attributes, ...children) {
  const [name, ...words] = command.split(" ");
  const link = { "data-do": name, "data-with": words.join(" ") || undefined };
  return make("button", { ...link, ...attributes }, ...children);
}

/**
 * Whether a key or a paste is meant for the page, and not for a field or a dialog.
 * @type {(event: Event, root?: ParentNode) => boolean}
 */
export const isForPage = ({ target, defaultPrevented }, root = document) => !defaultPrevented
  && !root.querySelector("dialog[open]")
  && !(target instanceof Element && target.matches("input, textarea, select"));

/** @type {(root: Document | ShadowRoot, commands: Commands) => void} */
export function listenForCommands(root, commands) {
  root.addEventListener("click", ({ target }) => {
    const source = target instanceof Element ? target.closest("[data-do]") : null;
    if (source instanceof HTMLElement && !source.matches("[aria-disabled=true]"))
      commands[source.dataset.do ?? ""](source.dataset.with ?? "");
  });
  root.addEventListener("keydown", (event) => {
    const { key, ctrlKey, altKey, metaKey } = /** @type {KeyboardEvent} */ (event);
    if (ctrlKey || altKey || metaKey || !isForPage(event, root)) return;
    const owner = all("[aria-keyshortcuts]", root).find((element) =>
      element.getAttribute("aria-keyshortcuts")?.toLowerCase() === key.toLowerCase()
      && !element.closest("[hidden], [inert]"));
    if (!owner) return;
    event.preventDefault();
    if (owner instanceof HTMLButtonElement) owner.click();
    else owner.focus();
  });
}
