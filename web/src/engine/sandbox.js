// The page's side of the worker that runs visitors' code. Whatever the code does, a run ends in an outcome.
import { wrap } from "comlink";
import wasm from "pyodide/pyodide.asm.wasm?url";
import wheel from "../../../.build/runtime/pysolvers.whl?url";
import stdlib from "../../../.build/stdlib.zip?url";
import { about } from "../model/catalogue.js";
import { Fault } from "../model/fault.js";
import { t } from "../words/words.js";
import { fetchFile } from "./files.js";
import bundle from "./sandbox-worker.js?worker&url";

/** @typedef {{source: string, text: string, puzzle: string, timeLimit: number}} Run */
/** @typedef {{output: string, errors: string, ending: string, seconds: number}} Outcome */

/** A program can swallow the interrupt at its deadline. This much later, its worker is ended. */
const GRACE_MS = 1500;

let lastLaunchFailed = false;

/** @param {AbortSignal} signal */
async function launch(signal) {
  const download = (/** @type {string} */ address) =>
    fetchFile(address, { afresh: lastLaunchFailed, signal });
  const [code, ...files] = await Promise.all([
    download(bundle).then((response) => response.text()),
    ...[wasm, stdlib, wheel].map(async (address) => (await download(address)).arrayBuffer()),
  ]);
  signal.throwIfAborted();
  // Only what an address cannot hold is escaped, which keeps it under browsers' limit of 2 MB.
  const address = `data:text/javascript;charset=utf-8,${code.replace(/[^ -~]|[%#?]/gu, encodeURIComponent)}`;
  const worker = new Worker(address, { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  const api = /** @type {import("comlink").Remote<import("./sandbox-worker.js").SandboxApi>} */ (
    wrap(worker)
  );
  const failed = new Promise((_, reject) => worker.addEventListener("error", reject));
  await Promise.race([api.start({ wasm: files[0], stdlib: files[1], wheel: files[2] }), failed]);
  lastLaunchFailed = false;
  return { worker, api };
}

/**
 * One interpreter for many runs, replaced when a run ruins it. It ends when the signal does.
 * @param {AbortSignal} signal
 * @returns {(run: Run) => Promise<Outcome>}
 */
export function openSandbox(signal) {
  /** @type {Awaited<ReturnType<typeof launch>> | null} */
  let live = null;
  /** @type {Promise<never>} */
  const stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  stopped.catch(() => {});

  return async (run) => {
    live ??= await Promise.race([launch(signal), stopped]).catch((cause) => {
      lastLaunchFailed = !signal.aborted;
      throw signal.aborted ? cause : new Fault({ code: "code.sandbox_failed", values: {} }, { cause });
    });
    const { worker, api } = live;
    const started = performance.now();
    /** @type {(ending: string, errors: string) => Outcome} */
    const lose = (ending, errors) => {
      worker.terminate();
      live = null;
      return { output: "", errors, ending, seconds: (performance.now() - started) / 1000 };
    };
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let watchdog;
    /** @type {Promise<Outcome>} */
    const overdue = new Promise((resolve) => {
      watchdog = setTimeout(() => resolve(lose("timed_out", "")), run.timeLimit * 1000 + GRACE_MS);
    });
    const died = () =>
      performance.now() - started >= run.timeLimit * 1000
        ? lose("timed_out", "")
        : lose("crashed", t("code.interpreter_died"));
    const outcome = api.run(run, about(run.puzzle).judgeFiles).catch(died);
    return Promise.race([outcome, overdue, stopped]).finally(() => clearTimeout(watchdog));
  };
}
