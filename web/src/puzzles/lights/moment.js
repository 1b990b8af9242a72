// What a scene shows of a barn, whether it is a result, a step or a game.
import { latestStep } from "../../model/trace.js";

/** @import {Scene, Step} from "../../types.js" */

export const [DARK, LIT, REACHED] = [0, 1, 2];

/**
 * @typedef {object} Moment
 * @property {(cell: number) => number} stateOf
 * @property {number} walker
 * @property {number} cameFrom where the walker was a step ago
 * @property {number} [lighting] the room that this step lights
 * @property {Set<number>} [thisRound] the rooms entered since the last restart, in the round-by-round method
 */

/**
 * @param {Step} step
 * @returns {number}
 */
const walkerAt = (step) => (step.to && step.code !== "lights.round" ? step.trace.examined[step.to - 1] : 0);

/**
 * @param {Scene} scene
 * @returns {Moment}
 */
export function momentOf({ board, result, step, position }) {
  const still = { walker: 0, cameFrom: 0 };
  if (position) {
    const [lit, visited, walker] = [
      new Set(position.marks.lit),
      new Set(position.marks.visited),
      position.walker ?? 0,
    ];
    return {
      walker,
      cameFrom: walker,
      stateOf: (cell) => (visited.has(cell) ? REACHED : lit.has(cell) ? LIT : DARK),
    };
  }
  if (result) return { ...still, stateOf: (cell) => result.rooms[cell] };
  if (!step) return { ...still, stateOf: (cell) => (cell ? DARK : REACHED) };

  const { trace, index, values } = step;
  const { litAt, reachedAt } = trace.layers;
  const by = (/** @type {number} */ when) => when >= 0 && when <= index;
  const inRounds = trace.kinds.some(([code]) => code === "lights.round");
  const round = inRounds ? latestStep(step, (code) => code === "lights.round") : null;
  const walker = walkerAt(step);
  return {
    walker,
    cameFrom: step.from < step.to && step.from > (round?.to ?? 0) ? trace.examined[step.from - 1] : walker,
    stateOf: (cell) => (by(reachedAt[cell]) ? REACHED : by(litAt[cell]) ? LIT : DARK),
    lighting: "to_row" in values ? (values.to_row - 1) * board.width + values.to_column - 1 : undefined,
    thisRound: round ? new Set(trace.examined.subarray(round.to, step.to)) : undefined,
  };
}
