// The numbers that a grid has besides its cells. They follow the cells in its body, as docs/formats.md says.
import { concatenate } from "./bytes.js";
import { about } from "./catalogue.js";

/** @import {Board, Sheet} from "../types.js" */

const BYTES = 4;

/** @param {Board} board */
const tailOf = ({ width, height, body }) => body.subarray(width * height);

/**
 * One for each of its puzzle's parameters. Those that the body leaves out have their defaults.
 * @param {Board} board
 */
export function valuesOf(board) {
  const { buffer, byteOffset, length } = tailOf(board);
  return about(board.puzzle).parameters.map((parameter, at) =>
    BYTES * (at + 1) <= length
      ? new DataView(buffer, byteOffset).getInt32(BYTES * at, true)
      : parameter.default,
  );
}

/**
 * @param {Board} board
 * @param {number[]} values
 * @returns {Board}
 */
export function withValues(board, values) {
  if (!values.length) return board;
  const tail = new DataView(new ArrayBuffer(BYTES * values.length));
  for (const [at, value] of values.entries()) tail.setInt32(BYTES * at, value, true);
  const cells = board.body.subarray(0, board.width * board.height);
  return { ...board, body: concatenate([cells, new Uint8Array(tail.buffer)]) };
}

/** @param {Board} board */
export function hasSoundValues(board) {
  const [{ parameters }, { length }, values] = [about(board.puzzle), tailOf(board), valuesOf(board)];
  const inRange = parameters.every(({ least, most }, at) => least <= values[at] && values[at] <= most);
  return inRange && length % BYTES === 0 && length <= BYTES * parameters.length;
}

/**
 * The dialects whose text has a place for all that these boards hold.
 * @param {Board[]} boards of one puzzle
 */
export function dialectsFor(boards) {
  const { dialects, parameters } = about(boards[0].puzzle);
  const changed = parameters.filter((each, at) =>
    boards.some((board) => valuesOf(board)[at] !== each.default),
  );
  return dialects.filter((dialect) => changed.every((each) => each.dialects.includes(dialect)));
}

/**
 * The sheet, in another dialect if its own cannot hold it.
 * @param {Sheet} sheet
 * @returns {Sheet}
 */
export function writable(sheet) {
  const holding = dialectsFor(sheet.boards);
  return holding.includes(sheet.dialect) ? sheet : { ...sheet, dialect: holding[0] ?? sheet.dialect };
}
