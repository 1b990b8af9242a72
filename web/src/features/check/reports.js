// The last report on each puzzle's program.
import { computed, signal } from "@preact/signals";
import { about } from "../../model/catalogue.js";
import { isBoard } from "../../puzzles/registry.js";
import { puzzleName, settledBoard } from "../../session/workspace.js";
import { say } from "../../words/words.js";

/** @import {Report} from "../../engine/jobs.js" */

/**
 * A report, with the code that it is about unless it is on pasted output, and its board if it is on one.
 * @typedef {{report: Report, source?: string, board?: unknown}} Check
 */

/** Each puzzle's last. */
const reports = signal(/** @type {Record<string, Check | undefined>} */ ({}));

/** @param {string} puzzle */
export const reportOn = (puzzle) => reports.value[puzzle];

/**
 * @param {string} puzzle
 * @param {Check | undefined} check
 */
export function setReport(puzzle, check) {
  reports.value = { ...reports.peek(), [puzzle]: check };
}

/** Those that came from storage, perhaps before their puzzle's words. */
const restored = /** @type {WeakSet<Check>} */ (new WeakSet());

/**
 * Drops a report that is damaged.
 * @param {string} puzzle
 * @param {Check | undefined} saved from storage, which keeps the identity of its board with the sheet's
 */
export function restoreReport(puzzle, saved) {
  if (!saved) return;
  try {
    const { growth = [], boards, dialect } = saved.report;
    const sound = boards.every(isBoard) && (!boards.length || about(puzzle).dialects.includes(dialect));
    if (!sound || !growth.every(({ seconds }) => Number.isFinite(seconds))) return;
    restored.add(saved);
    setReport(puzzle, saved);
  } catch {
    // There is nothing to show.
  }
}

/**
 * False if its sentences are damaged, or an update has taken one of their codes away.
 * @param {Report} report
 */
function canWord({ summary, notes, mistake_note: mistake, growth = [] }) {
  try {
    for (const note of [summary, ...notes, mistake ?? summary, ...growth.map(({ size }) => size)]) say(note);
    return true;
  } catch {
    return false;
  }
}

export const lastCheck = computed(() => {
  const last = reports.value[puzzleName.value];
  if (!last || (last.board && last.board !== settledBoard.value)) return undefined;
  return restored.has(last) && !canWord(last.report) ? undefined : last;
});
