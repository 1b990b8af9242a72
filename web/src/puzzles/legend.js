import { effortLegend } from "../canvas/effort.js";
import { PUZZLES } from "./registry.js";

/**
 * What the marks in a scene mean.
 * @param {import("../types.js").Scene} scene
 */
export function legendOf(scene) {
  const puzzle = PUZZLES[scene.board.puzzle];
  return [
    ...puzzle.legend(scene),
    ...(scene.effort ? effortLegend(puzzle.blank(2, 2), scene.effort.kind) : []),
  ];
}
