// The visitor's own program, one for each puzzle.
import { computed } from "@preact/signals";
import { about } from "../../model/catalogue.js";
import { remembered } from "../../model/settings.js";
import { PUZZLES } from "../../puzzles/registry.js";
import { puzzleName, sheet } from "../../session/workspace.js";
import { t } from "../../words/words.js";

/** Stands for the starter code, and cannot be typed. */
const UNTOUCHED = /** @type {string} */ ("\0");
const programs = Object.fromEntries(
  Object.keys(PUZZLES).map((name) => [name, remembered(`code.${name}`, UNTOUCHED, { shared: true })]),
);

export const starter = computed(() => {
  const [puzzle, { dialect }] = [puzzleName.value, sheet.value];
  return about(puzzle).starters[dialect].replace("COMMENT", t(`${puzzle}.starter_${dialect}`));
});
export const code = computed(() => {
  const own = programs[puzzleName.value].value;
  return own === UNTOUCHED ? starter.value : own;
});

/** @param {string} source */
export function setCode(source) {
  programs[puzzleName.peek()].value = source === starter.peek() ? UNTOUCHED : source;
}
