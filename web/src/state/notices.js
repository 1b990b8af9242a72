// The error above the board. It lasts until the visitor does something else.
import { signal } from "@preact/signals";
import { brokenJob } from "../engine/python.js";
import { Fault } from "../fault.js";
import { sheet } from "./workspace.js";

/**
 * @typedef {{code: string, puzzle?: string, act: () => void}} Offer a way on
 *
 * @typedef {object} Trouble
 * @property {import("../types.js").Problem} problem
 * @property {string} [source] the name of the file
 * @property {Offer[]} [offers]
 */

export const trouble = signal(/** @type {Trouble | null} */ (null));
/** Spoken by screen readers only. */
export const announcement = signal("");

export function dismiss() {
  trouble.value = null;
}

/**
 * Shows why something that the visitor asked for failed. Being cancelled is no failure.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Fault) trouble.value = { problem: error.problem };
  else if (error instanceof RangeError)
    trouble.value = { problem: { code: "page.short_of_memory", values: {} } };
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

/**
 * Does what the visitor asked for. Its error, or the lack of one, replaces the last.
 * @param {() => Promise<unknown>} task
 */
export async function attempt(task) {
  dismiss();
  await task().catch(report);
}

export function keepTroubleCurrent() {
  sheet.subscribe(dismiss);
  brokenJob.subscribe((fault) => fault && report(fault));
}
