// Fields, dialogs and files: what the app needs beyond the shared element/dom.js.
import { byId, make } from "#js/element/dom.js";

/** @param {string} id of an input, a text area or a select */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} id */
export function openDialog(id) {
  if (!dialogById(id).open) dialogById(id).showModal();
}

/**
 * @param {string} value
 * @param {string} label
 */
export const option = (value, label) => make("option", { value }, label);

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
 * Hands the user a file, which is named for a date.
 * @param {Blob} content
 * @param {string} ending
 */
export function download(content, ending, date = Date.now()) {
  const time = new Date(date).toLocaleString("sv").replace(/\D/g, "-").slice(0, 16);
  const href = URL.createObjectURL(content);
  make("a", { href, download: `tzaar-${time}${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
