// Answers to errors that clang and its library give where some judge's compiler gives none.
import { codeOf, replaceInCode } from "./source.js";

/** @typedef {(source: string, errors: string) => string} Mend */

/**
 * Where in the source each of an error's reports points. Clang counts columns in bytes.
 * @type {(source: string, errors: string, error: string) => Set<number>}
 */
function placesOf(source, errors, error) {
  const lines = source.split("\n");
  const reports = errors.matchAll(new RegExp(`^main\\.cpp:(\\d+):(\\d+): error: ${error}`, "gm"));
  return new Set(
    [...reports].map(([, line, column]) => {
      const before = new TextEncoder().encode(lines[+line - 1]).subarray(0, +column - 1);
      return [...lines.slice(0, +line - 1), new TextDecoder().decode(before)].join("\n").length;
    }),
  );
}

const CLASH =
  /^main\.cpp:.* error: (?:reference to|redefinition of|conflicting types for|must use '\w+' tag to refer to type) '(\w+)'.*\n(?:.*: note: .*\n|In file .*\n)*?\/usr\/.*: note: /gm;

/**
 * Which names the library takes (`size`, `y1`, `next`) differs from judge to judge, so the program's own win.
 * @type {Mend}
 */
function renameClashes(source, errors) {
  const names = new Set([...errors.matchAll(CLASH)].map(([, name]) => name));
  return [...names].reduce((text, name) => {
    const code = codeOf(text);
    const isCallable = new RegExp(`(?<!\\b(?:return|else|do))(?<=\\w|\\w[*&>])\\s+${name}\\s*\\([^;{}]*\\{`).test(code);
    const isType = new RegExp(`\\b(?:struct|class|using)\\s+${name}\\b|\\}\\s*${name}\\s*;`).test(code);
    const ours = isCallable || isType ? `(?<!\\.|->)${name}|${name}(?!\\s*\\()` : `${name}(?!\\s*\\()`;
    const declared = `(?<=\\b(?:vector|deque|array)<[^;()]*>\\s*|\\b(?:int|string)\\s+)${name}`;
    const pattern = new RegExp(`(?<!\\b(?:std|ios|ios_base)::)\\b(?:${ours}|${declared})\\b`, "g");
    return replaceInCode(text, pattern, () => `${name}_`);
  }, source);
}

/**
 * The sanitizer's own check cannot go on afterwards.
 * @type {Mend}
 */
function noteMissingReturns(source, errors) {
  const ends = placesOf(source, errors, "non-void .*does not return a value");
  return replaceInCode(source, /\}/g, (brace, { index }) => (ends.has(index) ? "__page_no_return(__LINE__);}" : brace));
}

/**
 * g++ takes `int seen[n] = {0}`.
 * @type {Mend}
 */
function clearVariableArrays(source, errors) {
  const places = [...placesOf(source, errors, "variable-sized object may not be initialized")];
  const zeroed = /\b(\w+)((?:\s*\[[^\]]*\])+)[ \t]*=?[ \t]*\{(?:[{}, 0]|false)*\}(?=\s*[,;])/g;
  return replaceInCode(source, zeroed, (text, { 1: name, 2: sizes, index }) =>
    places.some((place) => index <= place && place < index + text.length)
      ? `${name}${sizes}, *${name}_cleared = (__typeof__(${name}_cleared))__builtin_memset(${name}, 0, sizeof ${name})`
      : text,
  );
}

/**
 * GCC's `sort` takes an `operator<` that lacks its `const`s.
 * @type {Mend}
 */
function makeOrderConst(source, errors) {
  if (!/__algorithm\/comp\.h:.* error: /.test(errors)) return source;
  return replaceInCode(source, /\boperator\s*<\s*\(([^()]*)\)(\s*const\b)?/g, (_, [, list, isConst]) => {
    const taken = list.replace(/(?<!const\s*)&/g, " const &");
    return `operator<(${taken})${isConst ?? (list.replace(/<.*?>/g, "").includes(",") ? "" : " const")}`;
  });
}

/** Those that use an error's place cannot follow another, which would have moved it. */
const MENDS = [clearVariableArrays, noteMissingReturns, renameClashes, makeOrderConst];

/**
 * The source after the first mend that changes it.
 * @type {(source: string, errors: string) => string | undefined}
 */
export const mend = (source, errors) =>
  MENDS.map((attempt) => attempt(source, errors)).find((mended) => mended !== source);
