// Fills in the pages of a review and of a match. All text goes in as text, never as markup.

/** @param {string} selector of a part that the page always has */
export const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string | number} [text]
 * @param {Record<string, string>} [attributes]
 */
export function append(parent, tag, text = "", attributes = {}) {
  const child = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  child.textContent = `${text}`;
  return parent.appendChild(child);
}

/** @param {string} selector */
export function emptied(selector) {
  part(selector).replaceChildren();
  return part(selector);
}

/**
 * Marks a turn in the list. Only the list scrolls, so that on a phone the board stays in sight.
 * @param {number} step
 */
export function markInList(step) {
  const list = part("#turns");
  const buttons = [...list.querySelectorAll("button")];
  buttons.forEach((button, index) => (button.ariaCurrent = `${index === step}`));
  const current = buttons[step] ?? buttons.at(-1);
  if (!current) return;
  const least = current.offsetTop + 2 * current.offsetHeight - list.clientHeight;
  const most = current.offsetTop - current.offsetHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), most);
}
