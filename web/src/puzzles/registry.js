// The list of puzzles.
import { about } from "../model/catalogue.js";
import { lights } from "./lights/index.js";
import { robot } from "./robot/index.js";
import { sandcastle } from "./sandcastle/index.js";

/** @type {Record<string, import("../types.js").Puzzle>} */
export const PUZZLES = { robot, sandcastle, lights };

/**
 * Whether something from a link or from storage is safe to draw and edit. It may still be a draft.
 * @param {any} board
 * @returns {board is import("../types.js").Board}
 */
export function isBoard(board) {
  if (!Object.hasOwn(PUZZLES, board?.puzzle) || !(board.body instanceof Uint8Array)) return false;
  const isSide = (/** @type {number} */ side) =>
    Number.isInteger(side) && side > 0 && side <= about(board.puzzle).maxSide;
  return isSide(board.width) && isSide(board.height) && PUZZLES[board.puzzle].isWellFormed(board);
}
