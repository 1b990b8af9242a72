// The answers to all the cases of a file, worked out behind the one on the page.
import { computed, signal } from "@preact/signals";
import { follow } from "../engine/ask.js";
import { isRefusal, run } from "../engine/python.js";
import { SEARCH_MS, solution } from "./solution.js";
import { sheet } from "./workspace.js";

/** @import {Board} from "../types.js" */
/** @typedef {Pick<import("./solution.js").Solution, "summary" | "error">} Outcome empty until it is known */

const REFRESH_MS = 100;

const known = /** @type {WeakMap<Board, Outcome>} */ (new WeakMap());
const refreshed = signal(0);
const boards = computed(() => (sheet.value.boards.length > 1 ? sheet.value.boards : null));

/** @type {import("@preact/signals").ReadonlySignal<Outcome[]>} */
export const answers = computed(() => {
  refreshed.value;
  const { board, summary, error } = solution.value;
  if (summary?.proven) known.set(board, { summary });
  return sheet.value.boards.map((each) =>
    each === board && (summary || error) ? { summary, error } : (known.get(each) ?? {}),
  );
});

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function answer(board, signal) {
  const outOfTime = new AbortController();
  let [best, deadline] = [/** @type {Outcome["summary"]} */ (undefined), 0];
  const onSlice = (/** @type {Outcome["summary"] | null} */ news) => {
    best = news ?? best;
    if (best) deadline ||= performance.now() + SEARCH_MS;
    if (best && performance.now() > deadline) outOfTime.abort();
  };
  try {
    await run("answer", { board }, { signal: AbortSignal.any([signal, outOfTime.signal]), onSlice });
    return { summary: best };
  } catch (fault) {
    if (outOfTime.signal.aborted) return { summary: best };
    if (isRefusal(fault)) return { error: fault.error };
    throw fault;
  }
}

/** From now on, every case of a sheet that has several is answered. */
export function keepAnsweringCases() {
  follow(boards, async (all, signal) => {
    for (const board of all) {
      if (!known.has(board)) known.set(board, await answer(board, signal));
      if (performance.now() > refreshed.peek() + REFRESH_MS) refreshed.value = performance.now();
    }
    refreshed.value = performance.now() + Math.random(); // differs even within one tick of the clock
  });
}
