// Making and changing elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child The last three are left out. */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id of an input, a text area or a select */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {Child[]} children */
const nodesOf = (children) => children.flatMap((child) =>
  (!child ? [] : [typeof child === "string" ? new Text(child) : child]));

/**
 * @param {string} tag
 * @param {Attributes} attributes those that are undefined are left out, and false ones but ARIA's
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    const isAbsent = value === undefined || (value === false && !name.startsWith("aria-"));
    if (!isAbsent) element.setAttribute(name, `${value}`);
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * A button that runs a command of commands.js.
 * @param {string} command its name, and after a space its argument
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function button(command, attributes, ...children) {
  const [name, ...words] = command.split(" ");
  const link = { "data-do": name, "data-with": words.join(" ") || undefined };
  return make("button", { ...link, ...attributes }, ...children);
}

/**
 * Gives an element these children. Those that it has are changed in place where they can be, so
 * that the focus, and a click that is under way, outlast a redrawing.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  const wanted = nodesOf(children);
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.isEqualNode(node)) return;
    else if (old instanceof Element && old.nodeName === node.nodeName) imitate(old, node);
    else old.replaceWith(node);
  });
}

/**
 * @param {Element} old
 * @param {Node} node an element of the same tag
 */
function imitate(old, node) {
  const model = /** @type {Element} */ (node);
  for (const name of old.getAttributeNames())
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of model.attributes) old.setAttribute(name, value);
  fill(old, [...model.childNodes]);
}

/** @param {Record<string, unknown>} buttons whether each, by its id, can be pressed */
export function enable(buttons) {
  for (const [id, isOn] of Object.entries(buttons)) byId(id).toggleAttribute("disabled", !isOn);
}

/**
 * Sets a field, unless the user is writing in it.
 * @param {string} id
 * @param {string} value
 */
export function setField(id, value) {
  if (document.activeElement !== byId(id)) fieldById(id).value = value;
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
