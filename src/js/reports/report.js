// What a review and a match's page have in common: a summary, and games to step through. The
// address says where the reader is, as #game=3&turn=18, so links, a reload and going back work.
import { byId, fill, make } from "#js/element/dom.js";
import { listenForCommands } from "#js/viewer/commands.js";
import { Viewer } from "#js/viewer/viewer.js";

/** @import {Attributes, Child} from "#js/element/dom.js" */
/** @import {Commands} from "#js/viewer/commands.js" */
/** @import {Game} from "#js/viewer/viewer.js" */

/**
 * @typedef {object} Report
 * @property {string} [summaryName] without one, there is only a game
 * @property {() => {title: string, parts: Child[]}} summary
 * @property {(number: number) => Game & {title: string, source: string} | undefined} game
 * @property {Commands} [commands]
 */

/** @type {(page?: Document) => string} */
export const dataOf = (page = document) => page.getElementById("data")?.textContent ?? "";

/** @param {string} key */
export const place = (key) => new URLSearchParams(location.hash.slice(1)).get(key);

/** @param {Record<string, string | number | null>} changes to the address; null removes a key */
export function linkTo(changes) {
  const fields = new URLSearchParams(location.hash.slice(1));
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) fields.delete(key);
    else fields.set(key, `${value}`);
  }
  return `#${fields}`;
}

/** @type {(attributes: Attributes, title: string, ...parts: Child[]) => HTMLElement} */
export const panel = (attributes, title, ...parts) =>
  make("section", { class: "panel", ...attributes }, make("h2", {}, title), ...parts);

/** @type {(tag: "th" | "td", cells: (Child | Child[])[], id?: string) => HTMLElement} */
export const row = (tag, cells, id) =>
  make("tr", { id }, ...cells.map((cell) => make(tag, {}, ...[cell].flat())));

/** @param {string} text */
export const notice = (text) => make("p", { class: "notice", role: "status" }, text);

// Safari allows few changes of the address, and a drag along the chart repeats each turn.
export const viewer = new Viewer((turn) =>
  Number(place("turn")) !== turn && history.replaceState(null, "", linkTo({ turn })));

/**
 * @param {Report} report
 * @returns {() => void} what shows it again, once its data has changed
 */
export function showReport(report) {
  const [summaryPage, gamePage] = [byId("summary"), byId("game")];
  let summaryScroll = 0;

  function show() {
    const game = report.game(Number(place("game")));
    summaryPage.hidden = !!game;
    gamePage.hidden = !game;
    if (!game) {
      const { title, parts } = report.summary();
      document.title = title;
      return fill(summaryPage, parts);
    }
    document.title = game.title;
    const up = { id: "up", href: linkTo({ game: null, turn: null }) };
    const [winner, ...why] = game.outcome?.split(/(?=:)/) ?? [];
    fill(byId("heading"), [
      report.summaryName && make("a", up, `‹ ${report.summaryName}`),
      make("h1", { title: game.title }, game.source),
      make("b", {}, winner, make("span", {}, ...why)),
    ]);
    viewer.open(game, Number(place("turn")));
  }

  gamePage.append(viewer.element);
  listenForCommands(document, { ...viewer.commands, ...report.commands });
  addEventListener("hashchange", () => {
    if (!summaryPage.hidden) summaryScroll = scrollY;
    show();
    scrollTo(0, place("game") ? 0 : summaryScroll);
  });
  show();
  return show;
}
