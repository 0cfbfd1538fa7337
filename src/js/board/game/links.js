// Links that hold a game or a position. All is after the #, so no server ever sees it.
import { bytesOf } from "../engine/protocol.js";

/** @import {Place} from "../engine/referee.js" */

export const pageAddress = () => location.href.replace(/#.*/, "");

/** @param {string} position */
export const positionLink = (position) =>
  `${pageAddress()}#position=${position.replaceAll(" ", "_")}`;

/** @param {Place} place */
export function gameLink({ record, node }) {
  const base64 = btoa(Array.from(bytesOf(record), (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${pageAddress()}#game=${code}&at=${node}`;
}

/**
 * @param {string} link of this page or of any copy of it
 * @returns {{text: Uint8Array, node?: number} | null} what it holds, or null if it is no such link
 */
export function readLink(link) {
  const fields = new URLSearchParams(link.trim().match(/^(?:https?:|file:)[^#\s]*#(\S*)$/)?.[1]);
  const [position, game, at] = ["position", "game", "at"].map((name) => fields.get(name));
  if (position) return { text: bytesOf(position.replaceAll("_", " ")) };
  if (!game) return null;
  try {
    const bytes = atob(game.replaceAll("-", "+").replaceAll("_", "/"));
    const node = at?.match(/^\d{1,9}$/) ? Number(at) : undefined;
    return { text: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)), node };
  } catch {
    throw new Error("This link is damaged: part of it may have been cut off");
  }
}
