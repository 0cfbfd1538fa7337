// The protocol's `info` lines, as objects.

/** @typedef {import("./tzaar.js").Info} Info */

/**
 * @param {string} line
 * @returns {Info}
 */
export function parseInfo(line) {
  const [pairs = "", pv] = line.trim().split(" pv ");
  const [tag, ...words] = pairs.split(" ");
  if (tag !== "info" || !pv) throw new SyntaxError(`not an info line: ${line.slice(0, 64)}`);
  /** @type {Record<string, unknown>} */
  const info = {};
  while (words.length) {
    const [key = "", value] = words.splice(0, 2);
    info[key] = Number.isNaN(Number(value)) ? value : Number(value);
  }
  return /** @type {Info} */ ({ ...info, pv: pv.split(" ") });
}

/**
 * The reports among some lines. One whose first lines are missing is left out.
 * @param {string[]} lines
 */
export function parseReports(lines) {
  /** @type {Info[][]} */
  const reports = [];
  for (const info of lines.filter((line) => line.startsWith("info ")).map(parseInfo)) {
    if (info.order === 0) reports.push([]);
    reports.at(-1)?.push(info);
  }
  return reports;
}
