// Which puzzles the visitor's programs have passed, and when. It never leaves this browser.
import { rememberedBy } from "../../model/settings.js";
import { LANGUAGE_NAMES } from "./languages.js";

/** @import {Language} from "./languages.js" */

const days = rememberedBy("passed", "", { shared: true });

/** @type {(puzzle: string, language: Language) => string} the day of the first pass, or nothing */
export const passedOn = (puzzle, language) => days(`${puzzle}.${language}`).value;

/** @param {string} puzzle */
export const languagesPassed = (puzzle) => LANGUAGE_NAMES.filter((language) => passedOn(puzzle, language));

/**
 * @param {string} puzzle
 * @param {Language} language
 * @param {string} [day] as 2026-01-31
 */
export function notePass(puzzle, language, day = new Date().toISOString().slice(0, 10)) {
  const first = days(`${puzzle}.${language}`);
  if (!first.peek() || day < first.peek()) first.value = day;
}
