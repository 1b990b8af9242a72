// A room's letters, and edits that keep it to one robot.
import { emptyGrid, paint } from "../grid.js";

/** @import {Board} from "../../types.js" */

export const [FLOOR, DIRT, FURNITURE, ROBOT] = new TextEncoder().encode(".*xo");

/**
 * The start is S, and the dirt A, B, C and so on in reading order, which leaves numbers for the order of cleaning.
 * @param {number} spot
 */
export function spotName(spot) {
  const letters = "ABCDEFGHIJKLMNOPQRTUVWXYZ";
  if (spot === 0) return "S";
  const [first, second] = [Math.floor((spot - 1) / letters.length), (spot - 1) % letters.length];
  return (letters[first - 1] ?? "") + letters[second];
}

/** @param {Iterable<number>} order */
export const routeName = (order) => [0, ...order].map(spotName).join(" → ");

/** @type {(width: number, height: number) => Board} */
export const blank = (width, height) => paint(emptyGrid("robot", width, height), [0], "o");

/**
 * @param {Board} board
 * @param {number} cell
 */
function moveRobot(board, cell) {
  const from = board.body.indexOf(ROBOT);
  return from === cell ? board : paint(paint(board, from < 0 ? [] : [from], "."), [cell], "o");
}

/**
 * Dirt and furniture go round the robot, and only the eraser removes it. Its own ink goes through `grab`.
 * @type {import("../grid.js").Paint}
 */
export const put = (board, cells, letter) =>
  paint(board, letter === "." ? cells : [...cells].filter((cell) => board.body[cell] !== ROBOT), letter);

/**
 * A dragged robot waits on the last free tile.
 * @type {NonNullable<import("../../types.js").Puzzle["grab"]>}
 */
export function grab(board, start, ink) {
  if (board.body[start] !== ROBOT && ink !== "o") return null;
  let moved = moveRobot(board, start);
  return (cell) => {
    if (board.body[cell] === FLOOR || board.body[cell] === ROBOT) moved = moveRobot(board, cell);
    return moved;
  };
}
