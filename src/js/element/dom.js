// Making and changing elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child The last three are left out. */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Child[]} children */
const nodesOf = (children) => children.flatMap((child) =>
  (!child ? [] : [typeof child === "string" ? new Text(child) : child]));

/**
 * Sets those that differ. One that is undefined is removed, and so is a false one, but for ARIA's.
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isAbsent = value === undefined || (value === false && !name.startsWith("aria-"));
    if (isAbsent) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const make = (tag, attributes = {}, ...children) =>
  fill(setAttributes(document.createElement(tag), attributes), children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const shape = (tag, attributes = {}, ...children) => fill(
  setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/**
 * Gives an element these children. Those that it has are changed in place where they can be, so
 * that the focus, the scrolling and a click that is under way outlast a redrawing. A child with an
 * id stays the same element when others come before it.
 * @template {ParentNode} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  const wanted = nodesOf(children);
  const ids = new Set(["", ...wanted.map(idOf)]);
  for (const old of [...parent.children]) if (!ids.has(old.id)) old.remove();
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index] ?? null;
    if (!old || idOf(old) !== idOf(node)) parent.insertBefore(node, old);
    else if (old.isEqualNode(node)) return;
    else if (old instanceof Element && old.nodeName === node.nodeName) imitate(old, node);
    else old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  return parent;
}

/** @type {(old: Element, sameTag: Node) => void} */
function imitate(old, sameTag) {
  const model = /** @type {Element} */ (sameTag);
  // Whether <details> is open is the reader's choice.
  for (const name of [...old.getAttributeNames(), ...model.getAttributeNames()])
    if (name !== "open") setAttributes(old, { [name]: model.getAttribute(name) ?? undefined });
  fill(old, [...model.childNodes]);
}

/**
 * A shadow root with these styles. They are adopted, which any Content Security Policy allows.
 * @type {(host: Element, ...sheets: CSSStyleSheet[]) => ShadowRoot}
 */
export const shadowOf = (host, ...sheets) =>
  Object.assign(host.attachShadow({ mode: "open" }), { adoptedStyleSheets: sheets });

/** @param {string} css */
export function styleSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
