/// <reference path="built-in.d.ts" />
// Makes the content of tzaar.wasm.js, for build.js.

import { networkChecksum } from "./module.js";

const BLOCK = 256;

/**
 * As rsync does, it looks up each block of the relaxed module in the plain one.
 * @param {Buffer<ArrayBuffer>} plain
 * @param {Buffer} relaxed
 * @returns {Promise<PackedModules>}
 */
export async function packModules(plain, relaxed) {
  const parts = [/** @type {Buffer} */ (plain)];
  let length = plain.length;
  /** @type {PackedModules["relaxedRanges"]} */
  const relaxedRanges = [];
  for (let at = 0; at < relaxed.length; at += BLOCK) {
    const block = relaxed.subarray(at, at + BLOCK);
    const last = relaxedRanges.at(-1);
    let from = plain.indexOf(block, last?.[1]);
    if (from < 0) from = plain.indexOf(block);
    if (from < 0) {
      from = length;
      length += block.length;
      parts.push(block);
    }
    if (last?.[1] === from) last[1] += block.length;
    else relaxedRanges.push([from, from + block.length]);
  }
  return {
    base64: Buffer.concat(parts).toString("base64"),
    plainLength: plain.length,
    relaxedRanges,
    checksum: await networkChecksum(await WebAssembly.compile(plain)),
  };
}
