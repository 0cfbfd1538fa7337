// Links that hold a game or a position. All is after the #, so no server ever sees it.
import { bytesOf } from "../engine/protocol.js";

/** @import {Cursor} from "../engine/record-session.js" */

export const pageAddress = () => location.href.replace(/#.*/, "");

/** @param {string} position */
export const positionLink = (position) =>
  `${pageAddress()}#position=${position.replaceAll(" ", "_")}`;

/**
 * @param {string} record
 * @param {Cursor} cursor
 */
export function gameLink(record, { node, half }) {
  const base64 = btoa(Array.from(bytesOf(record), (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${pageAddress()}#game=${code}&at=${node}${half ? `&half=${half}` : ""}`;
}

/**
 * @param {string} text with a link of this page or of any copy of it, perhaps among other words
 * @returns {{text: Uint8Array, cursor?: Cursor} | null} what that holds, or null if there is none
 */
export function readLink(text) {
  if (/\(\s*;/.test(text) && /\bGM\s*\[/.test(text)) return null; // a record may quote a link
  // A link ends in a letter or a digit: what follows is the sentence's.
  const [, query] = text.match(/#((?:\w+=\w*&)*(?:game|position)=[\w%&=./-]*\w)/) ?? [];
  const fields = new URLSearchParams(query);
  const [position, game, at, half] = ["position", "game", "at", "half"]
    .map((name) => fields.get(name) ?? "");
  if (position) return { text: bytesOf(position.replaceAll("_", " ")) };
  if (!game) return null;
  try {
    const bytes = atob(game.replaceAll("-", "+").replaceAll("_", "/"));
    const cursor = { node: Number(at), half: half.match(/^\w\d-\w\d$/)?.[0] };
    const record = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    return { text: record, cursor: /^\d{1,9}$/.test(at) ? cursor : undefined };
  } catch {
    throw new Error("This link is damaged: part of it may have been cut off");
  }
}
