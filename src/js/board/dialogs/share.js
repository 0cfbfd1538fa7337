// Taking a game elsewhere: as a record, a picture or a link.
import { encodeText } from "../engine/protocol.js";
import { gameLink, positionLink } from "../game/links.js";
import { addChanges, addCommands } from "../parts/commands.js";
import { byId, dialogById, download, fieldById } from "../parts/dom.js";

/** @import {Game, Table} from "../game/table.js" */
/** @import {Colour} from "../view/board.js" */

const PIXELS_PER_UNIT = 2;

/** @type {Colour[]} */
const COLOURS = ["white", "black"];

/** @param {string} extension */
const fileName = (extension, date = Date.now()) =>
  `tzaar-${new Date(date).toLocaleString("sv").replace(/\D/g, "-").slice(0, 16)}.${extension}`;

/** @param {Game[]} games */
export function saveRecords(games) {
  const records = games.map(({ record }) => `${record}\n`);
  const file = new Blob(records, { type: "application/x-go-sgf" });
  download(fileName("sgf", games.at(-1)?.date), file);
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

/** @param {Table} table */
export function offerSharing(table) {
  function showTexts() {
    fieldById("game-link").value = gameLink(table.game);
    fieldById("position-link").value = positionLink(table.state.position);
    fieldById("record-text").value = table.game.record;
    byId("copied").textContent = "";
  }

  for (const colour of COLOURS) {
    byId(`${colour}-name`).addEventListener("input", () => table.run(async () => {
      const name = fieldById(`${colour}-name`).value.trim();
      await table.send(`set_name ${colour} ${encodeText(name)}`);
      showTexts();
    }));
  }
  addCommands({
    share: () => {
      if (!table.game.id) return;
      for (const colour of COLOURS)
        fieldById(`${colour}-name`).value = table.state[colour].name ?? "";
      showTexts();
      dialogById("share-dialog").showModal();
    },
    copy,
  });
  addChanges(table, {
    saveRecord: () => saveRecords([table.game]),
    savePicture: async (kind) => {
      const svg = await table.referee.ask((send) => send("diagram"));
      const file = kind === "png" ? await pngOf(svg) : new Blob([svg], { type: "image/svg+xml" });
      download(fileName(kind), file);
    },
  });
}
