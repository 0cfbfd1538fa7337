// Taking what is on the screen elsewhere: as a record, a picture or a link.
import { byId } from "#js/element/dom.js";
import { COLOURS } from "#js/viewer/players.js";
import { encodeText, looseAction } from "../engine/protocol.js";
import { gameLink, positionLink } from "../game/links.js";
import { addActions, addCommands } from "../parts/commands.js";
import { download, fieldById, openDialog } from "../parts/forms.js";
import { datedRecord } from "../storage/games.js";

/** @import {Tab} from "../game/tab.js" */
/** @import {Screen} from "../parts/screen.js" */

const PIXELS_PER_UNIT = 2;

/**
 * @param {string[]} records
 * @param {number} [date]
 */
export function saveRecords(records, date) {
  const lines = records.map((record) => `${record}\n`);
  download(new Blob(lines, { type: "application/x-go-sgf" }), ".sgf", date);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function pngOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PIXELS_PER_UNIT * image.width, PIXELS_PER_UNIT * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @param {string} id of a field */
async function copy(id) {
  fieldById(id).select();
  try {
    await navigator.clipboard.writeText(fieldById(id).value);
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent = "The page may not copy here, so the text is selected for you.";
  }
}

/**
 * @param {Tab} tab
 * @param {Screen} screen
 */
export function offerSharing(tab, screen) {
  /** As they were when the dialog opened. */
  let [position, record] = ["", ""];

  /** @param {string} command */
  const askAboutPosition = (command) => tab.session.aside(async (send) => {
    await send(`setup ${position}`);
    return send(command);
  });

  async function show() {
    const { game, state, showsGame } = tab;
    ({ position } = screen);
    record = showsGame ? datedRecord(game) : await askAboutPosition("printsgf");
    const cursor = showsGame ? { node: state.node, half: looseAction(state) } : { node: 0 };
    fieldById("game-link").value = gameLink(record, cursor);
    fieldById("position-link").value = positionLink(position);
    fieldById("record-text").value = record;
    byId("copied").textContent = "";
    byId("names").hidden = !showsGame;
    openDialog("share-dialog");
  }

  for (const colour of COLOURS) {
    byId(`${colour}-name`).addEventListener("input", () => tab.run(async () => {
      const name = fieldById(`${colour}-name`).value.trim();
      await tab.send(`set_name ${colour} ${encodeText(name)}`);
      await show();
    }));
  }
  addCommands({
    // It does not wait its turn, so that a game can be saved while the engine is away.
    share: () => {
      if (!tab.game.id) return;
      for (const colour of COLOURS)
        fieldById(`${colour}-name`).value = tab.state[colour].name ?? "";
      return tab.showsGame ? show() : tab.run(show);
    },
    saveRecord: () => saveRecords([record], tab.showsGame ? tab.game.date : undefined),
    copy,
  });
  addActions(tab, {
    savePicture: async (kind) => {
      const svg = await askAboutPosition("diagram");
      const file = kind === "png" ? await pngOf(svg) : new Blob([svg], { type: "image/svg+xml" });
      download(file, `.${kind}`);
    },
  });
}
