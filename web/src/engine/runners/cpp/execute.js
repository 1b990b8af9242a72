// One run of a program that instrument.js has prepared.
import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { faultAt, Stop, watchFaults } from "./faults.js";
import { openFolder } from "./folder.js";

/**
 * @import {Outcome, Run} from "../contract.js"
 * @import {Fault} from "./faults.js"
 * @typedef {Outcome & {faults: Fault[]}} Report an outcome whose faults are still to be given their lines
 */

/** Chromium gives each stack about 1 MB, so this leaves room for frames that are larger than was reckoned. */
const ROOM_BYTES = 400_000;
const MAX_STACKS = 4000;
const MAX_DEPTH = 3_000_000;
const STRAY = "invalid memory access";
const FUEL = 20_000;
/** Each run's stack for local arrays grows down to address 0. */
const STACK_EDGE = 2 ** 20;

/** JavaScript Promise Integration, which runs each call of a `promising` function on a stack of its own. */
const { Suspending, promising } = /** @type {any} */ (WebAssembly);

/**
 * @param {unknown} error
 * @param {any} exports
 */
function stopFor(error, exports) {
  if (error instanceof Stop) return error;
  if (error instanceof WASIProcExit)
    return error.code & 255
      ? new Stop("crashed", { text: `exit status ${error.code & 255}`, place: [] })
      : new Stop("finished");
  const lacking = (/** @type {string} */ text) => new Stop("unsupported", { text, place: [] });
  if (!(error instanceof Error) || !exports) return lacking("enough memory in this browser");
  if (/call stack|recursion/i.test(error.message)) return lacking("deep recursion in this browser");
  let text = exports.__stack_pointer.value < STACK_EDGE ? "stack overflow" : STRAY;
  if (/by zero/.test(error.message)) text = "division by zero";
  return new Stop("crashed", faultAt(text, error));
}

/**
 * @param {WebAssembly.Module} module
 * @param {Run} run
 * @param {boolean} usesWideNumbers
 * @returns {Promise<Report>}
 */
export async function execute(module, run, usesWideNumbers) {
  /** @type {any} */
  let exports;
  let [started, stacks, depth] = [performance.now(), 0, 0];
  const elapsed = () => (performance.now() - started) / 1000;
  const folder = openFolder(run);
  const system = new WASI(["main"], [], folder.descriptors, { debug: false });
  const { found, env, page } = watchFaults(() => exports.memory.buffer);

  /** @type {(index: number, frameBytes: number) => Promise<void>} */
  async function descend(index, frameBytes) {
    const [room, frames] = [exports.room.value, ROOM_BYTES / frameBytes];
    [stacks, depth] = [stacks + 1, depth + frames];
    if (depth > MAX_DEPTH || stacks > MAX_STACKS) throw new Stop("crashed", faultAt("stack overflow"));
    await null; // leaves the full stack
    exports.room.value = ROOM_BYTES;
    await promising(exports[`resume ${index}`])();
    exports.room.value = room;
    [stacks, depth] = [stacks - 1, depth - frames];
  }

  const host = {
    ...page,
    descend: Suspending ? new Suspending(descend) : () => {},
    tick() {
      exports.fuel.value = FUEL;
      if (elapsed() >= run.timeLimit) throw new Stop("timed_out");
    },
    stray() {
      throw new WebAssembly.RuntimeError(STRAY);
    },
    out_of_memory() {
      throw new Stop("out_of_memory");
    },
  };

  let stop = new Stop("finished");
  try {
    ({ exports } = await WebAssembly.instantiate(module, {
      env,
      page: host,
      wasi_snapshot_preview1: system.wasiImport,
    }));
    system.initialize({ exports });
    // With only one stack, the browser's own limit comes first.
    exports.room.value = Suspending ? ROOM_BYTES : 2 ** 31 - 1;
    started = performance.now();
    await (Suspending ? promising(exports._start) : exports._start)();
  } catch (error) {
    stop = stopFor(error, exports);
  }

  const [seconds, output] = [elapsed(), folder.output()];
  const unsupported = (/** @type {string} */ errors) =>
    /** @type {Report} */ ({ output, errors, ending: "unsupported", seconds, faults: [] });
  if (stop.ending === "unsupported") return unsupported(stop.fault?.text ?? "");
  // `long long last = v.size() - 1` is -1 on a judge, and over four billion here.
  if (usesWideNumbers && found.sizeWrapped && (found.first || stop.ending !== "finished"))
    return unsupported("a 64-bit size_t (a size fell below zero)");
  const ending = stop.ending === "finished" && seconds >= run.timeLimit ? "timed_out" : stop.ending;
  // A stray access is what comes of going on after a bad index or an empty container, and says less.
  const isExplained = stop.fault?.text === STRAY && found.first && !found.first.text.includes("overflow");
  const faults = [found.first, isExplained ? undefined : stop.fault].filter((one) => !!one);
  return { output, errors: folder.errors(), ending, seconds, faults };
}
