// Boards as links, as docs/formats.md defines them. pysolvers/core/links.py is the twin.

import { concatenate } from "./bytes.js";
import { about, PUZZLE_NAMES } from "./catalogue.js";
import { Fault } from "./fault.js";

/** @import {Board, Values} from "../types.js" */
/** @typedef {{mode?: Mode, method?: string, step?: number, dialect?: string, answer?: "hidden"}} LinkView */

export const MODES = /** @type {const} */ (["solve", "explain", "compare", "play", "check", "text"]);
/** @typedef {(typeof MODES)[number]} Mode */

const VERSION = 1;
const MAX_INFLATED_MB = 32;
export const MAX_LINK = 1_000_000;
/** Streams are fed in pieces, so that neither the page's time nor its memory is taken in one bite. */
const PIECE = 16_384;

/** A text that is one link, with or without its address. Python finds links in any other. */
export const LINK = /^\s*(?:[a-z]+:\/\/[^\s#]*)?#v\d+\/[^\s#]*\s*$/;

/**
 * @param {string} code
 * @param {Values} [values]
 */
const refusal = (code, values = {}) => new Fault({ code, values });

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
      if (at && at % (4 * PIECE) === 0) await breathe();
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

/** Lets the page draw. A message, unlike a timer, is not slowed in a background tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * The part of a link from "#" on, or null if it would be longer than browsers allow.
 * @param {Board} board
 * @param {AbortSignal} [signal]
 */
export async function writeFragment(board, signal) {
  const packed = new Uint8Array(4 + board.body.length);
  const size = new DataView(packed.buffer);
  size.setUint16(0, board.width, true);
  size.setUint16(2, board.height, true);
  packed.set(board.body, 4);
  const bytes = await transform(packed, new CompressionStream("deflate"), MAX_LINK * 0.75, signal);
  if (!bytes) return null;
  let binary = "";
  for (let at = 0; at < bytes.length; at += PIECE)
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  const letters = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#v${VERSION}/${board.puzzle}/${letters}/`;
}

/**
 * What follows the board in a link.
 * @param {LinkView} view
 */
export function writeView(view) {
  const set = Object.entries(view).filter(([, value]) => value);
  return new URLSearchParams(set.map(([name, value]) => [name, String(value)])).toString();
}

/**
 * Rejects with a Fault, and nothing else. A view that makes no sense is dropped, not refused.
 * @param {string} link
 * @param {import("./board.js").BoardTest} isBoard
 * @returns {Promise<{board: Board, view: LinkView}>}
 */
export async function readLink(link, isBoard) {
  const [, version, rest] = /#v(\d{1,6})\/(.*)/s.exec(link.trim()) ?? [];
  if (Number(version) > VERSION) throw refusal("error.link_newer", { version: Number(version) });
  const parts = Number(version) === VERSION && /^([a-z]+)\/([\w-]+)(.*)/s.exec(rest);
  if (!parts) throw refusal("error.link_damaged");
  const [, puzzle, letters, query] = parts;

  const packed = await inflate(letters);
  if (!PUZZLE_NAMES.includes(puzzle)) throw refusal("error.link_puzzle", { name: puzzle.slice(0, 40) });
  const size = new DataView(packed.buffer);
  const board = {
    puzzle,
    width: size.getUint16(0, true),
    height: size.getUint16(2, true),
    body: packed.slice(4),
  };
  const [side, limit] = [Math.max(board.width, board.height), about(puzzle).maxSide];
  if (side > limit) throw refusal("error.too_large", { size: side, limit });
  if (!isBoard(board)) throw refusal("error.link_damaged");
  return { board, view: readView(query, puzzle) };
}

/**
 * A value counts by how it begins, since a chat's next word or mark often sticks to a link's end.
 * @param {string} query
 * @param {string} puzzle
 * @returns {LinkView}
 */
export function readView(query, puzzle) {
  const given = (/** @type {string} */ key) =>
    new RegExp(`(?:^|[/&;]|%26)${key}(?:=|%3D)(.*)`, "s").exec(query)?.[1] ?? "";
  /** @type {<T extends string>(key: string, names: readonly T[]) => T | undefined} */
  const oneOf = (key, names) => names.find((name) => given(key).startsWith(name));
  return {
    mode: oneOf("mode", MODES),
    method: oneOf("method", about(puzzle).methods),
    step: Number(/^\d{1,9}(?!\d)/.exec(given("step")) ?? 0),
    dialect: oneOf("dialect", about(puzzle).dialects),
    answer: oneOf("answer", /** @type {const} */ (["hidden"])),
  };
}

/** @param {string} letters */
async function inflate(letters) {
  let packed;
  try {
    const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    packed = await transform(bytes, new DecompressionStream("deflate"), MAX_INFLATED_MB * 2 ** 20);
  } catch {
    throw refusal("error.link_damaged");
  }
  if (!packed) throw refusal("error.link_too_large", { limit: MAX_INFLATED_MB });
  if (packed.length < 4) throw refusal("error.link_damaged");
  return packed;
}
