// Which of a puzzle's marks a scene shows, and the tiles under them. pysolvers/kit/view.py defines the marks.
import { about } from "../../model/catalogue.js";
import { UNSET } from "../../model/trace.js";

/** @import {Mark} from "../../model/catalogue.js" */
/** @import {Layers, Scene} from "../../types.js" */
/** @typedef {Mark & {numbers: Layers[string]}} Shown a mark, with its layer */

/** @param {Mark} mark */
const lasts = (mark) => (mark.kind === "fill" ? mark.lasts : mark.kind === "label" || mark.kind === "path");

/**
 * @param {Scene} scene
 * @returns {Shown[]}
 */
export function marksOf({ board, step, result }) {
  const layers = step?.layers() ?? result ?? {};
  return about(board.puzzle).view.flatMap((mark) =>
    layers[mark.layer] && (step || lasts(mark)) ? { ...mark, numbers: layers[mark.layer] } : [],
  );
}

/**
 * @param {Scene} scene
 * @param {Shown[]} marks
 * @returns {(cell: number) => number} the letter that is drawn there. An actor has left its own cell blank.
 */
export function lettersOf({ board }, marks) {
  const blank = about(board.puzzle).tiles[0].letter.charCodeAt(0);
  return marks.reduce(
    (under, mark) => {
      if (mark.kind !== "becomes" && mark.kind !== "actor") return under;
      const [letter, { numbers }] = [mark.letter.charCodeAt(0), mark];
      if (mark.kind === "actor") return (cell) => (under(cell) === letter ? blank : under(cell));
      return (cell) => (numbers[cell] === UNSET ? under(cell) : letter);
    },
    (/** @type {number} */ cell) => board.body[cell],
  );
}

/**
 * A cell's number on each plane that has one.
 * @param {Scene} scene
 * @param {Shown} mark
 * @param {number} cell
 * @returns {[plane: number, value: number][]}
 */
export function numbersAt({ board }, { numbers }, cell) {
  const cells = board.width * board.height;
  /** @type {[number, number][]} */
  const all = Array.from({ length: numbers.length / cells }, (_, plane) => [
    plane,
    numbers[plane * cells + cell],
  ]);
  return all.filter(([, value]) => value !== UNSET);
}
