// What javac expects of a file's name, and how it words its errors in a terminal.

/** @typedef {{severity: string, lineNumber?: number, columnNumber?: number, message: string}} Diagnostic */

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const BRACE_OR_TYPE = /[{}]|(\bpublic\s+(?:[a-z-]+\s+)*?)?\b(?:class|enum|interface|record)\s+([\p{ID_Continue}$]+)/gu;

/** The JDK's packages beyond java.base. An editor often imports one by accident, and a judge takes that. */
const ABSENT = new RegExp(
  "^package ((?:java\\.(?:applet|awt|beans|rmi|sql|net\\.http|lang\\.(?:instrument|management)|util\\.(?:logging|prefs))" +
    "|javax|jdk|sun|com\\.sun|org\\.(?:w3c|xml|ietf|omg)|netscape)\\b\\S*) (?:does not exist|is not visible)" +
    "|location: package (java\\.awt)",
);

/**
 * Points a source at Point.java, which may not be in the JDK's package. No column moves.
 * @param {string} source
 */
export const withOwnPoint = (source) => source.replace(/\bjava(?=\.awt\.(?:Point\b|\*))/g, "page");

/**
 * Without ".java": the source's public class, or else Main.
 * @param {string} source
 */
export function fileNameOf(source) {
  let depth = 0;
  for (const [token, isPublic, name] of source.replace(NOT_CODE, " ").matchAll(BRACE_OR_TYPE)) {
    if (depth === 0 && isPublic) return name;
    depth += Number(token === "{") - Number(token === "}");
  }
  return "Main";
}

/**
 * @param {Diagnostic[]} diagnostics
 * @param {string} name of the file, without ".java"
 * @param {string} source
 * @returns {import("../contract.js").Uncompiled}
 */
export function errorsOf(diagnostics, name, source) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const absent = errors.map(({ message }) => ABSENT.exec(message)).find(Boolean);
  if (absent) return { errors: `the package ${absent[1] ?? absent[2]}`, unsupported: true };
  const lines = source.split(/\r\n?|\n/);
  const worded = errors.flatMap(({ lineNumber = 0, columnNumber = 1, message }) => {
    const [first, ...rest] = message.replaceAll("page.awt", "java.awt").split("\n");
    if (lineNumber < 1) return [`error: ${first}`, ...rest];
    const caret = "^".padStart(columnNumber);
    return [`${name}.java:${lineNumber}: error: ${first}`, lines[lineNumber - 1] ?? "", caret, ...rest];
  });
  return { errors: `${worded.join("\n")}\n${errors.length} error${errors.length === 1 ? "" : "s"}\n` };
}
