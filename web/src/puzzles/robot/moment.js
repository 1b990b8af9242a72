// What a scene shows of a room, whether it is a result, a step or a game.
import { stepAt } from "../../model/trace.js";
import { ROBOT } from "./room.js";

/** @import {Layers, Scene, Step} from "../../types.js" */

/**
 * @typedef {object} Moment
 * @property {Layers} [layers]
 * @property {Layers[string] | number[]} walk
 * @property {number} moves how much of the walk is drawn
 * @property {number} robot its tile, or -1
 * @property {boolean} walking whether the robot has left the start, and cleans as it goes
 * @property {boolean} cutOff whether to mark the dirt that is out of reach
 * @property {Map<number, number>} flood each flooded tile's distance
 * @property {number[]} [order] the spots of an order that is being tried
 */

/** @param {string} code */
export const isFlood = (code) => code.startsWith("robot.flood");

/** @param {Step} step */
function floodAt({ trace, index, values }) {
  const flood = new Map();
  for (let distance = 0; distance <= values.distance; distance++) {
    const ring = stepAt(trace, index - values.distance + distance);
    for (let at = ring.from; at < ring.to; at++) flood.set(trace.examined[at], distance);
  }
  return flood;
}

/**
 * @param {Scene} scene
 * @returns {Moment}
 */
export function momentOf({ board, result, step, position }) {
  const robot = board.body.indexOf(ROBOT);
  const still = { walk: [], moves: 0, robot, walking: false, cutOff: false, flood: new Map() };
  if (position) {
    const { walk } = position.marks;
    return { ...still, walk, moves: walk.length - 1, robot: position.walker ?? robot, walking: true };
  }
  if (result)
    return { ...still, layers: result, walk: result.walk, moves: result.walk.length - 1, cutOff: true };
  if (!step) return still;

  const { layers, facts } = step.trace;
  const told = { ...still, layers };
  if (isFlood(step.code)) return { ...told, flood: floodAt(step) };
  if (step.code === "robot.cut_off") return { ...told, cutOff: true, flood: firstFlood(step) };
  if (step.code === "robot.chosen") return { ...told, order: Array.from(layers.order) };
  if ("shown" in step.values) return { ...told, order: facts.shown[step.values.shown][1] };
  const moves = step.code.startsWith("robot.end") ? layers.walk.length - 1 : step.values.move;
  return moves === undefined
    ? told
    : { ...told, walk: layers.walk, moves, robot: layers.walk[moves], walking: true };
}

/**
 * All that the robot can reach.
 * @param {Step} step
 */
function firstFlood({ trace }) {
  let index = 1;
  while (stepAt(trace, index + 1).values.origin === 0) index++;
  return isFlood(stepAt(trace, index).code) ? floodAt(stepAt(trace, index)) : new Map();
}
