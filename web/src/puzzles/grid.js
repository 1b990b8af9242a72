// What puzzles share whose board is a rectangle of letters: the board itself, and the painting tools.
import { Brush, Eraser, PaintBucket, Square } from "lucide-preact";

/** @import {Board, Tool} from "../types.js" */
/** @typedef {(board: Board, cells: Iterable<number>, letter: string) => Board} Paint */

const EMPTY = ".";

/**
 * @param {string} puzzle
 * @param {string} rows parted by white space
 * @returns {Board}
 */
export function gridOf(puzzle, rows) {
  const lines = rows.trim().split(/\s+/);
  return {
    puzzle,
    width: lines[0].length,
    height: lines.length,
    body: new TextEncoder().encode(lines.join("")),
  };
}

/**
 * @param {string} puzzle
 * @param {number} width
 * @param {number} height
 * @returns {Board}
 */
export const emptyGrid = (puzzle, width, height) => ({
  puzzle,
  width,
  height,
  body: new Uint8Array(width * height).fill(EMPTY.charCodeAt(0)),
});

/** @type {import("../types.js").Puzzle["resize"]} */
export function resizeGrid(board, width, height) {
  const resized = emptyGrid(board.puzzle, width, height);
  for (let row = 0; row < Math.min(height, board.height); row++) {
    const start = row * board.width;
    resized.body.set(board.body.subarray(start, start + Math.min(width, board.width)), row * width);
  }
  return resized;
}

/**
 * @param {string} letters
 * @returns {(board: Board) => boolean}
 */
export function madeOf(letters) {
  const allowed = new Uint8Array(256);
  for (const letter of letters) allowed[letter.charCodeAt(0)] = 1;
  return ({ width, height, body }) => {
    for (let at = 0; at < body.length; at++) if (!allowed[body[at]]) return false;
    return body.length === width * height;
  };
}

/**
 * Returns the same board if nothing changes.
 * @type {Paint}
 */
export function paint(board, cells, letter) {
  const code = letter.charCodeAt(0);
  let { body } = board;
  for (const cell of cells) {
    if (body[cell] === code) continue;
    if (body === board.body) body = body.slice();
    body[cell] = code;
  }
  return body === board.body ? board : { ...board, body };
}

/**
 * The cells from one to another, each sharing a side with the last, so that a wall has no diagonal gaps.
 * @param {number} width
 * @param {number} from
 * @param {number} to
 */
export function* line(width, from, to) {
  const [across, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  const [columns, rows] = [Math.abs(across), Math.abs(down)];
  let cell = from;
  yield cell;
  for (let [x, y] = [0, 0]; x < columns || y < rows; ) {
    const sideways = (2 * x + 1) * rows < (2 * y + 1) * columns;
    cell += sideways ? Math.sign(across) : Math.sign(down) * width;
    [x, y] = sideways ? [x + 1, y] : [x, y + 1];
    yield cell;
  }
}

/**
 * @param {number} width
 * @param {number} corner
 * @param {number} opposite
 */
function* rectangle(width, corner, opposite) {
  const [columns, rows] = [
    [corner % width, opposite % width],
    [corner, opposite].map((cell) => Math.floor(cell / width)),
  ];
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
    for (let column = left; column <= right; column++) yield row * width + column;
  }
}

/**
 * The connected cells that hold the same letter as this one.
 * @param {Board} board
 * @param {number} start
 */
function region({ width, body }, start) {
  const [cells, seen] = [new Int32Array(body.length), new Uint8Array(body.length)];
  let count = 0;
  const add = (/** @type {number} */ cell) => {
    if (body[cell] !== body[start] || seen[cell]) return;
    seen[cell] = 1;
    cells[count++] = cell;
  };
  add(start);
  for (let at = 0; at < count; at++) {
    const cell = cells[at];
    if (cell % width > 0) add(cell - 1);
    if (cell % width < width - 1) add(cell + 1);
    if (cell >= width) add(cell - width);
    if (cell + width < body.length) add(cell + width);
  }
  return cells.subarray(0, count);
}

/**
 * @param {Paint} put
 * @returns {Tool[]}
 */
export function gridTools(put) {
  /** @type {NonNullable<Tool["begin"]>} */
  const brush = (board, start, ink) => {
    let [painted, last] = [board, start];
    return (cell) => {
      [painted, last] = [put(painted, line(board.width, last, cell), ink), cell];
      return painted;
    };
  };
  return [
    { name: "brush", icon: Brush, key: "KeyB", begin: brush },
    {
      name: "rectangle",
      icon: Square,
      key: "KeyR",
      spans: true,
      begin: (board, start, ink) => (cell) => put(board, rectangle(board.width, start, cell), ink),
    },
    {
      name: "fill",
      icon: PaintBucket,
      key: "KeyF",
      begin(board, start, ink) {
        const filled = put(board, region(board, start), ink);
        return () => filled;
      },
    },
    { name: "eraser", icon: Eraser, key: "KeyE", begin: (board, start) => brush(board, start, EMPTY) },
  ];
}
