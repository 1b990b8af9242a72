// The visitor's own program: its code, and the report on it.
import { computed, signal } from "@preact/signals";
import { run } from "../engine/python.js";
import { openSandbox } from "../engine/sandbox.js";
import { about, isBoard, PUZZLES } from "../puzzles/registry.js";
import { say, t } from "../words.js";
import { dismiss, report } from "./notices.js";
import { remembered } from "./preferences.js";
import { puzzleName, settledBoard, sheet } from "./workspace.js";

/** @import {Board, Note} from "../types.js" */

/**
 * As docs/checking.md lists it, with the failing boards themselves.
 * @typedef {object} Report
 * @property {"passed" | "wrong" | "slow" | "crashed" | "unknown"} verdict
 * @property {Note} summary
 * @property {Note[]} notes
 * @property {Board[]} boards
 * @property {string} dialect
 * @property {number} case
 * @property {string} [input]
 * @property {string} [expected]
 * @property {string} [got]
 * @property {string} [errors]
 * @property {Note | null} [mistake_note]
 * @property {{size: Note, cases: number, seconds: number, finished: boolean}[]} [growth]
 */

/** Three times the command line's, since Python runs about that much slower in a browser. */
export const TIME_LIMIT = 15;

/** Stands for the starter code, and cannot be typed. */
const UNTOUCHED = /** @type {string} */ ("\0");
const programs = Object.fromEntries(
  Object.keys(PUZZLES).map((name) => [name, remembered(`code.${name}`, UNTOUCHED, { shared: true })]),
);

export const starter = computed(() => {
  const [puzzle, { dialect }] = [puzzleName.value, sheet.value];
  return about(puzzle).starters[dialect].replace("COMMENT", t(`${puzzle}.starter_${dialect}`));
});
export const code = computed(() => {
  const own = programs[puzzleName.value].value;
  return own === UNTOUCHED ? starter.value : own;
});

/** @param {string} source */
export function setCode(source) {
  programs[puzzleName.peek()].value = source === starter.peek() ? UNTOUCHED : source;
}

/**
 * A report, with the code that it is about unless it is on pasted output, and its board if it is on one.
 * @typedef {{report: Report, source?: string, board?: unknown}} Check
 */

/** Each puzzle's last. */
const reports = signal(/** @type {Record<string, Check | undefined>} */ ({}));

/** @param {string} puzzle */
export const reportOn = (puzzle) => reports.value[puzzle];

/**
 * Drops a report that cannot be shown: it is damaged, or an update has reworded it.
 * @param {string} puzzle
 * @param {Check | undefined} saved from storage, which keeps the identity of its board with the sheet's
 */
export function restoreReport(puzzle, saved) {
  try {
    const {
      summary,
      notes,
      mistake_note: mistake,
      growth = [],
      boards,
      dialect,
    } = /** @type {Check} */ (saved).report;
    for (const note of [summary, ...notes, mistake ?? summary, ...growth.map(({ size }) => size)]) say(note);
    const sound = boards.every(isBoard) && (!boards.length || about(puzzle).dialects.includes(dialect));
    if (sound && growth.every(({ seconds }) => Number.isFinite(seconds)))
      reports.value = { ...reports.peek(), [puzzle]: saved };
  } catch {
    // There is nothing to show.
  }
}

export const lastCheck = computed(() => {
  const last = reports.value[puzzleName.value];
  return last?.board && last.board !== settledBoard.value ? undefined : last;
});

export const checking = signal(
  /** @type {{stop: AbortController, stage: Note, done?: number} | null} */ (null),
);

/** The puzzle whose last check the visitor stopped. */
export const stoppedOn = signal(/** @type {string | null} */ (null));

export function stopChecking() {
  checking.peek()?.stop.abort();
  stoppedOn.value = puzzleName.peek();
}

/**
 * @param {string} job
 * @param {Record<string, unknown>} request
 * @param {string} [source] the code to run whenever the job asks for a run
 */
async function carryOut(job, request, source) {
  const [stop, puzzle] = [new AbortController(), puzzleName.peek()];
  checking.peek()?.stop.abort();
  dismiss();
  stoppedOn.value = null;
  checking.value = { stop, stage: { code: "code.preparing", values: {} } };
  reports.value = { ...reports.peek(), [puzzle]: undefined };
  stop.signal.addEventListener("abort", () => (checking.value = null));
  const runInSandbox = openSandbox(stop.signal);
  /** @param {{text: string, timeLimit: number, stage: Note, done?: number} | null} wanted */
  const onSlice = (wanted) => {
    if (!wanted) return undefined;
    checking.value = { stop, stage: wanted.stage, done: wanted.done };
    return runInSandbox({ source: source ?? "", text: wanted.text, puzzle, timeLimit: wanted.timeLimit });
  };
  try {
    const made = await run(job, request, { signal: stop.signal, onSlice });
    reports.value = { ...reports.peek(), [puzzle]: { report: made, source, board: request.board } };
  } catch (error) {
    report(error);
  } finally {
    stop.abort();
  }
}

export const checkCode = () =>
  carryOut("check", { puzzle: puzzleName.peek(), time_limit: TIME_LIMIT }, code.peek());

export const runOnBoard = () =>
  carryOut(
    "try_on",
    { board: settledBoard.peek(), dialect: sheet.peek().dialect, time_limit: TIME_LIMIT },
    code.peek(),
  );

/**
 * @param {string} dialect
 * @param {string} output
 */
export const judgeBatch = (dialect, output) =>
  carryOut("judge_batch", { puzzle: puzzleName.peek(), dialect, output });
