// Bytes as a link holds them: a zlib stream, in base64url without padding.

import { concatenate } from "./bytes.js";
import { giveWay } from "./give-way.js";

/** Streams are fed in pieces, so that neither the page's time nor its memory is taken in one bite. */
const PIECE = 16_384;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 * @param {number} limit
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array<ArrayBuffer> | null>} null as soon as the output passes the limit
 */
async function transform(bytes, stream, limit, signal) {
  let at = 0;
  const pieces = new ReadableStream({
    async pull(controller) {
      if (at >= bytes.length) return controller.close();
      if (at && at % (4 * PIECE) === 0) await giveWay();
      controller.enqueue(bytes.subarray(at, at + PIECE));
      at += PIECE;
    },
  });
  const reader = pieces.pipeThrough(stream, { signal }).getReader();
  const output = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) return concatenate(output);
    output.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return null;
}

/**
 * @param {Uint8Array<ArrayBuffer>} plain
 * @param {number} limit
 * @param {AbortSignal} [signal]
 * @returns {Promise<string | null>} null if the stream would have more bytes than the limit
 */
export async function deflate(plain, limit, signal) {
  const bytes = await transform(plain, new CompressionStream("deflate"), limit, signal);
  if (!bytes) return null;
  let binary = "";
  for (let at = 0; at < bytes.length; at += PIECE)
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Rejects if the letters are damaged. Null if there are more bytes than the limit.
 * @param {string} letters
 * @param {number} limit
 */
export async function inflate(letters, limit) {
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  return transform(bytes, new DecompressionStream("deflate"), limit);
}
