// The licence notices of everything that the site bundles.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { engineNotices } from "./engines/site.js";

const RULE = `\n\n${"=".repeat(78)}\n\n`;

/** @param {string} folder */
function licenceIn(folder) {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return name ? readFileSync(`${folder}/${name}`, "utf8") : "";
}

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `${name} ${version} (${license})\n\n${licenceIn(folder)}`.trim();
}

/** Pyodide's package holds no licence texts, so its parts are named here. */
function runtimeNotices() {
  // Python's own `license()` prints the text; the blank lines answer its pager.
  const python = execFileSync(process.env.PYTHON ?? "python3", ["-X", "utf8", "-c", "license()"], {
    encoding: "utf8",
    input: "\n".repeat(200),
  }).replaceAll("Hit Return for more, or q (and Return) to quit: ", "");
  return [
    "Pyodide is under the Mozilla Public License 2.0 (https://www.mozilla.org/MPL/2.0/). Its source is at\n" +
      "https://github.com/pyodide/pyodide. It is built with Emscripten (MIT, copyright the Emscripten authors)\n" +
      "and contains CPython, whose licence follows. The libraries that CPython includes are listed, with\n" +
      "their notices, at https://docs.python.org/3/license.html. This site serves the standard library\n" +
      "compiled to bytecode, and otherwise unchanged.",
    `CPython\n\n${python}`,
  ];
}

export function notices() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const bundled = Object.keys(packages).filter((folder) => folder && !packages[folder].dev);
  return [
    "This site bundles the following software.",
    ...bundled.map(packageNotice),
    ...runtimeNotices(),
    ...engineNotices(),
  ].join(RULE);
}
