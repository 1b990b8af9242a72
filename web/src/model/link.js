// Boards as links, as docs/formats.md defines them. pysolvers/core/links.py is the twin.

import { about, PUZZLE_NAMES } from "./catalogue.js";
import { deflate, inflate } from "./deflate.js";
import { Fault } from "./fault.js";

/** @import {Board, Values} from "../types.js" */
/** @typedef {{mode?: Mode, method?: string, step?: number, dialect?: string, answer?: "hidden"} & Claim} LinkView */

/**
 * What a link says of a program on its board. Nothing vouches for it. `code` is as `packCode` gives it.
 * @typedef {{lang?: string, code?: string, yours?: string, verdict?: (typeof VERDICTS)[number]}} Claim
 */

const VERDICTS = /** @type {const} */ (["wrong", "slow", "crashed"]);
const MAX_CODE_BYTES = 2 ** 19;

export const MODES = /** @type {const} */ (["solve", "explain", "compare", "play", "check", "text"]);
/** @typedef {(typeof MODES)[number]} Mode */

const VERSION = 1;
const MAX_INFLATED_MB = 32;
export const MAX_LINK = 1_000_000;

/** A text that is one link, with or without its address. Python finds links in any other. */
export const LINK = /^\s*(?:[a-z]+:\/\/[^\s#]*)?#v\d+\/[^\s#]*\s*$/;

/**
 * @param {string} code
 * @param {Values} [values]
 */
const refusal = (code, values = {}) => new Fault({ code, values });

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
  const letters = await deflate(packed, MAX_LINK * 0.75, signal);
  return letters && `#v${VERSION}/${board.puzzle}/${letters}/`;
}

/** @param {string} source */
export const packCode = (source) => deflate(new TextEncoder().encode(source), MAX_CODE_BYTES);

/**
 * Null if it is damaged, or too long for a program.
 * @param {string} letters
 */
export async function unpackCode(letters) {
  const bytes = await inflate(letters, MAX_CODE_BYTES).catch(() => null);
  return bytes && new TextDecoder().decode(bytes);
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

  const packed = await inflate(letters, MAX_INFLATED_MB * 2 ** 20).catch(() => new Uint8Array());
  if (!packed) throw refusal("error.link_too_large", { limit: MAX_INFLATED_MB });
  if (packed.length < 4) throw refusal("error.link_damaged");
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
    lang: oneOf("lang", ["python", "java", "cpp"]),
    code: /^[\w-]+/.exec(given("code"))?.[0],
    yours: new URLSearchParams(`yours=${given("yours")}`).get("yours")?.slice(0, 40) || undefined,
    verdict: oneOf("verdict", VERDICTS),
  };
}
