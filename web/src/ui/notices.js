// The error above the board. It lasts until the visitor does something else.
import { signal } from "@preact/signals";
import { Fault } from "../model/fault.js";

/**
 * @typedef {{code: string, puzzle?: string, answer?: import("../types.js").Answer, act: () => void}} Offer a way on
 *
 * @typedef {object} Trouble
 * @property {import("../types.js").InputError} error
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
 * @param {unknown} thrown
 */
export function report(thrown) {
  if (thrown instanceof Fault) trouble.value = { error: thrown.error };
  else if (thrown instanceof RangeError)
    trouble.value = { error: { code: "page.short_of_memory", values: {} } };
  else if (!(thrown instanceof DOMException && thrown.name === "AbortError")) throw thrown;
}

/**
 * Does what the visitor asked for. Its error, or the lack of one, replaces the last.
 * @param {() => Promise<unknown>} task
 */
export async function attempt(task) {
  dismiss();
  await task().catch(report);
}
