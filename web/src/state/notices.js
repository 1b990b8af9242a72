// Messages above the board.
import { signal } from "@preact/signals";
import { Fault } from "../fault.js";

/**
 * @typedef {object} Trouble
 * @property {import("../types.js").Problem} problem
 * @property {string} [source] the name of the file
 * @property {{code: string, puzzle?: string, act: () => void}[]} [offers] ways on
 */

export const trouble = signal(/** @type {Trouble | null} */ (null));
/** What the reader assumed about the last text. */
export const remarks = signal(/** @type {import("../types.js").Note[]} */ ([]));
/** Spoken by screen readers only. */
export const announcement = signal("");

export function dismiss() {
  trouble.value = null;
  remarks.value = [];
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
