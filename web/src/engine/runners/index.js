// The languages that the page can run, and starting one's engine.
import wasm from "pyodide/pyodide.asm.wasm?url";
import wheel from "../../../../.build/runtime/pysolvers.whl?url";
import watch from "../../../../.build/runtime/watch.zip?url";
import stdlib from "../../../../.build/stdlib.zip?url";
import { fetchFile } from "../files.js";
import { filesOf, isBuiltIn } from "./downloads.js";
import worker from "./python/worker.js?worker&url";
import { within } from "./sandbox.js";

export { bytesLacking } from "./downloads.js";

/** @import {Runner} from "./contract.js" */

const RUNNERS = /** @type {Record<string, Runner>} */ (
  import.meta.glob("./*/index.js", { import: "start", eager: true })
);

/** A browser that is short of memory may end a worker without a word. */
const START_SECONDS = 120;

let lastFetchFailed = false;

/**
 * Python's files are part of the site's offline copy.
 * @param {AbortSignal} signal
 */
async function filesOfPython(signal) {
  const afresh = lastFetchFailed;
  lastFetchFailed = true;
  const loads = Object.entries({ worker, wasm, stdlib, wheel, watch }).map(async ([name, address]) => [
    name,
    await (await fetchFile(address, { afresh, signal })).arrayBuffer(),
  ]);
  const files = Object.fromEntries(await Promise.all(loads));
  lastFetchFailed = false;
  return files;
}

/**
 * A host may have left an engine out of the build.
 * @param {string} language
 */
export const canRun = (language) => language === "python" || isBuiltIn(language);

/**
 * @param {string} language
 * @param {AbortSignal} signal ends the download, or later the engine
 * @param {(bytes: number) => void} onDownload
 */
export async function startEngine(language, signal, onDownload) {
  const files = await (language === "python" ? filesOfPython(signal) : filesOf(language, signal, onDownload));
  const engine = await within(START_SECONDS, RUNNERS[`./${language}/index.js`](files, signal));
  if (!engine) throw new Error(`The engine for ${language} has not started`);
  return engine;
}
