// SPDX-License-Identifier: AGPL-3.0-only
// Images of the JVM's memory. What is unused or never changes is left out, which makes restoring quick.

/** @typedef {[start: number, end: number]} Range */
/** @typedef {[address: number, bytes: Uint8Array][]} Image */

const [PLUG, LARGER_THAN_ANY_GAP, BLOCK_HEADER] = [2 ** 20, 2 ** 27, 64];

/**
 * @param {any} c the engine's module
 * @param {number} bytes
 * @returns {Range}
 */
export function allocate(c, bytes) {
  const start = c._malloc(bytes);
  if (!start) throw new RangeError("The memory is full.");
  return [start, start + bytes];
}

/**
 * What starting left below the heap: gaps, which are plugged here, and the archives of the library.
 * @param {any} c
 * @param {number} heap
 * @param {ArrayBuffer[]} archives
 */
export function unchangingRanges(c, heap, archives) {
  const ranges = [];
  for (let plug = allocate(c, PLUG); plug[0] < heap; plug = allocate(c, PLUG)) {
    c.HEAPU8.fill(0, ...plug); // so that a freed copy of an archive is not found
    ranges.push(plug);
  }
  /** @type {Int32Array} */
  const memory = c.HEAP32.subarray(0, heap / 4);
  for (const archive of archives) {
    const words = new Int32Array(archive, 0, archive.byteLength >> 2);
    for (let at = memory.indexOf(words[0]); at >= 0; at = memory.indexOf(words[0], at + 1)) {
      let same = 0;
      while (same < words.length && memory[at + same] === words[same]) same++;
      if (same === words.length) ranges.push([4 * at, 4 * (at + same)]);
    }
  }
  return /** @type {Range[]} */ (ranges);
}

/**
 * @param {any} c
 * @param {Range[]} leftOut which do not overlap
 */
export function imageOf(c, leftOut) {
  const [unused] = allocate(c, LARGER_THAN_ANY_GAP);
  c._free(unused);
  const edges = [0, ...leftOut.flat(), unused + BLOCK_HEADER].sort((a, b) => a - b);
  /** @type {Image} */
  const image = [];
  for (let at = 0; at < edges.length; at += 2)
    image.push([edges[at], c.HEAPU8.slice(edges[at], edges[at + 1])]);
  return image;
}
