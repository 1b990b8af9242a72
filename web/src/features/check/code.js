// The visitor's own program, one for each puzzle.
import { computed } from "@preact/signals";
import { about } from "../../model/catalogue.js";
import { remembered } from "../../model/settings.js";
import { kindsOfTile } from "../../puzzles/declared/legend.js";
import { PUZZLES } from "../../puzzles/registry.js";
import { puzzleName, sheet } from "../../session/workspace.js";
import { t } from "../../words/words.js";

/** Stands for the starter code, and cannot be typed. */
const UNTOUCHED = /** @type {string} */ ("\0");
const programs = Object.fromEntries(
  Object.keys(PUZZLES).map((name) => [name, remembered(`code.${name}`, UNTOUCHED, { shared: true })]),
);

/**
 * What each token in the grid stands for.
 * @param {string} puzzle
 * @param {string} dialect
 */
function keyToTiles(puzzle, dialect) {
  const kinds = kindsOfTile(puzzle).map(({ label, tiles }) => {
    const ends = new Set([tiles[0], tiles[tiles.length - 1]].map(({ tokens }) => tokens[dialect]));
    return `${[...ends].join("–")} = ${label.toLowerCase()}`;
  });
  return kinds.join(", ");
}

export const starter = computed(() => {
  const [puzzle, { dialect }] = [puzzleName.value, sheet.value];
  const comment = t(`${puzzle}.starter`, { tiles: keyToTiles(puzzle, dialect) });
  return about(puzzle).starters[dialect].replace("COMMENT", () => comment);
});
export const code = computed(() => {
  const own = programs[puzzleName.value].value;
  return own === UNTOUCHED ? starter.value : own;
});

/** @param {string} source */
export function setCode(source) {
  programs[puzzleName.peek()].value = source === starter.peek() ? UNTOUCHED : source;
}

/** Which half of the panel is open. */
export const WAYS = /** @type {const} */ (["python", "other"]);
export const way = remembered("check", "python", { allowed: WAYS });
