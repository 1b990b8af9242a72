// Respells what the engine would refuse in a source or run too slowly, and spells its messages back.

/** Comments and literals. */
export const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** It takes no Korean in a name, and Point.java may not be in the JDK's own package. */
const REFUSED = new RegExp(
  `${NOT_CODE.source}|((?![\\0-~])[\\p{L}\\p{Nd}])|(\\bjava(?=\\.awt\\.(?:Point\\b|\\*)))`,
  "gu",
);

/**
 * No line moves.
 * @param {string} source
 */
export const respell = (source) =>
  source.replace(/^\ufeff/, "").replace(REFUSED, (text, letter, awt) => {
    if (letter) return `_$u${letter.codePointAt(0).toString(16)}_`;
    return awt ? "page" : text;
  });

/**
 * Points a source at Scanner.java.
 * @param {string} source
 */
export const withQuickScanner = (source) =>
  source
    .replace(/\bjava(?=\.util\.Scanner\b)/g, "page")
    .replace(/\bimport\s+java\.util\.\*\s*;/, "$& import page.util.Scanner;");

/** @param {string} text */
export const spellBack = (text) =>
  text
    .replace(/_\$u([0-9a-f]{2,5})_/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)))
    .replace(/\bpage(?=[./](?:awt\b|util[./]Scanner))/g, "java");
