// Reads the data of this page's file as it is now.
import { dataOf } from "#js/reports/report.js";

const PATIENCE_MS = 10_000;
const FRAME_NAME = "tzaar-poll";
const isFile = location.protocol === "file:";

/**
 * A file may not be fetched, but it may be loaded in a frame, which then sends its data.
 * @returns {Promise<string>}
 */
function pollFile() {
  const frame = document.createElement("iframe");
  // A page may not frame its very own address.
  document.body.append(Object.assign(frame, { name: FRAME_NAME, src: `?${Date.now()}` }));
  return new Promise((resolve, reject) => {
    onmessage = ({ source, data }) => source === frame.contentWindow && resolve(data);
    setTimeout(reject, PATIENCE_MS);
  }).finally(() => frame.remove());
}

export async function poll() {
  if (isFile) return pollFile();
  const reply = await fetch("", { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
  return dataOf(new DOMParser().parseFromString(await reply.text(), "text/html"));
}

/** @returns {boolean} whether this copy of the page is such a frame */
export function answerPoll() {
  const isFrame = isFile && window.name === FRAME_NAME;
  if (isFrame) parent.postMessage(dataOf(), "*");
  return isFrame;
}
