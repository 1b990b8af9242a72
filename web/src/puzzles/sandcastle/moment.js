// What a scene shows of a castle, whether it is a result, a step or a game.
import { latestStep } from "../../model/trace.js";

/** @import {Layers, Scene} from "../../types.js" */

/**
 * @typedef {object} Moment
 * @property {Layers[string]} [falls] each cell's wave: 0 if it was always empty, -1 if it stands
 * @property {number} waves the last wave that takes anything
 * @property {number | null} wave the castle is shown after this wave; null shows its whole fate at once
 */

const lastWaves = /** @type {WeakMap<object, number>} */ (new WeakMap());

/** @param {Layers[string]} falls */
function lastWave(falls) {
  let last = lastWaves.get(falls);
  if (last === undefined) {
    last = 0;
    for (let cell = 0; cell < falls.length; cell++) if (falls[cell] > last) last = falls[cell];
    lastWaves.set(falls, last);
  }
  return last;
}

/**
 * @param {Scene} scene
 * @returns {Moment}
 */
export function momentOf({ board, result, step, position }) {
  if (position) {
    const falls = new Int32Array(board.body.length).fill(-1);
    for (const cell of position.marks.fallen) falls[cell] = 0;
    return { falls, waves: 0, wave: 0 };
  }
  const falls = (result ?? step?.trace.layers)?.falls;
  if (!falls) return { waves: 0, wave: null };
  const wave = step ? (latestStep(step, (code) => code === "sandcastle.wave")?.values.wave ?? 0) : null;
  return { falls, waves: lastWave(falls), wave };
}

/**
 * A cell's firmness, or 0 if it was always empty.
 * @param {number} letter
 */
export const firmnessOf = (letter) => (letter > 48 ? letter - 48 : 0);
