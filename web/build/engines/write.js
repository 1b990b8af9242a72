// What each engine's build script uses, to fill its folder in .build/engines.
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

export const ENGINES = fileURLToPath(new URL("../../../.build/engines", import.meta.url));

/**
 * A module and all that it imports, as one text that a sandbox can be made from.
 * @param {URL} entry
 */
export async function bundle(entry) {
  const lib = { entry: fileURLToPath(entry), formats: [/** @type {const} */ ("es")] };
  const rolldownOptions = { external: [/^node:/], output: { codeSplitting: false, minify: true } };
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib, rolldownOptions },
  });
  const [{ output }] = /** @type {{output: [{code: string}]}[]} */ (/** @type {unknown} */ ([built].flat()));
  return output[0].code;
}

/**
 * @param {string} language
 * @param {Record<string, string | Uint8Array>} files by the names under which its runner is given them
 * @param {Record<string, string | Uint8Array>} legal by path, served as they are under engines/LANGUAGE/legal/.
 *   "README.txt" says what the engine is made of, under which licences, and where its source is.
 */
export function writeEngine(language, files, legal) {
  const folder = join(ENGINES, language);
  /** @type {(path: string, content: string | Uint8Array) => void} */
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(legal)) write(`legal/${path}`, content);
  const listed = Object.entries(files).map(([name, content]) => {
    const packed = gzipSync(content);
    // Not ".gz", which some servers would unpack on the way.
    const file = `${name}-${createHash("sha256").update(packed).digest("hex").slice(0, 12)}.bin`;
    write(file, packed);
    return { name, url: `./engines/${language}/${file}`, bytes: packed.length };
  });
  write("files.json", JSON.stringify(listed));
}
