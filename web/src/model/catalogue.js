// What Python's catalogue says of each puzzle, as the build recorded it.
import catalogue from "../../../.build/runtime/catalogue.json";

/**
 * @typedef {object} Declaration
 * @property {Record<string, {name: string, title: string}>} names by language
 * @property {number} maxSide
 * @property {number[]} defaultSize
 * @property {string[]} dialects
 * @property {string[]} batchDialects
 * @property {Record<string, string>} starters by dialect
 * @property {string[]} judgeFiles for input and output, if a judge has them
 * @property {string[]} shapes
 * @property {string[]} methods
 */

/** @type {Record<string, Declaration>} */
const DECLARATIONS = catalogue;

export const PUZZLE_NAMES = Object.keys(DECLARATIONS);

/** @param {string} name */
export const about = (name) => DECLARATIONS[name];
