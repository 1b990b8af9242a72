// A walk as legs from dirt to dirt, each in a lane of its own where legs overlap.
import { DIRT } from "./room.js";

/** @import {Layers} from "../../types.js" */
/** @typedef {{start: number, cells: number[], lane: number}} Leg `start` is the move before its first step */

const LANES = [0, 1, -1, 2, -2];
/** The last walk that was split. A step's is a view of arrays that change, so it is known by its tiles. */
let known = { board: {}, walk: /** @type {number[]} */ ([]), legs: /** @type {Leg[]} */ ([]) };

/**
 * @param {Layers[string] | number[]} walk
 * @param {import("../../types.js").Board} board
 * @returns {Leg[]}
 */
export function legsOf(walk, board) {
  const same = walk.length === known.walk.length && known.walk.every((cell, at) => cell === walk[at]);
  if (!same || known.board !== board) known = { board, walk: Array.from(walk), legs: split(walk, board) };
  return known.legs;
}

/** @type {typeof legsOf} */
function split(walk, board) {
  /** @type {Leg[]} */
  const legs = [];
  const cleaned = new Set();
  /** @type {Map<string, number>} the lanes in use between two tiles, as bits */
  const taken = new Map();
  for (let [start, move] = [0, 1]; move < walk.length; move++) {
    const cleans = board.body[walk[move]] === DIRT && !cleaned.has(walk[move]);
    const turnsBack = walk[move + 1] === walk[move - 1];
    if (!cleans && !turnsBack && move < walk.length - 1) continue;
    cleaned.add(walk[move]);
    const cells = Array.from(walk.slice(start, move + 1));
    const edges = cells
      .slice(1)
      .map((cell, at) => `${Math.min(cell, cells[at])} ${Math.max(cell, cells[at])}`);
    const busy = edges.reduce((bits, edge) => bits | (taken.get(edge) ?? 0), 0);
    const lane = Math.max(
      LANES.findIndex((_, index) => !((busy >> index) & 1)),
      0,
    );
    for (const edge of edges) taken.set(edge, (taken.get(edge) ?? 0) | (1 << lane));
    legs.push({ start, cells, lane: LANES[lane] });
    start = move;
  }
  return legs;
}
