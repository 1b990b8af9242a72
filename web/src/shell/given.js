// What the visitor hands the page is a board, or a program to check.
import { languageOf, languageOfFile } from "../features/check/languages.js";
import { openCode, openCodeFile } from "../features/check/open-code.js";
import { openFile, openText } from "../features/text/open-file.js";

/** @param {File} file */
export const takeFile = (file) => (languageOfFile(file.name) ? openCodeFile(file) : openFile(file));

/** @param {string} text */
export const takeText = (text) => (languageOf(text) ? openCode(text) : openText(text));
