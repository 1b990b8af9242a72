// Running a check of the visitor's program.
import { computed, signal } from "@preact/signals";
import { run, whenReady } from "../../engine/python.js";
import { bytesLacking, canRun } from "../../engine/runners/index.js";
import { openSheet } from "../../session/opening.js";
import { ticket } from "../../session/solution.js";
import { board, puzzleName, settledBoard, sheet } from "../../session/workspace.js";
import { dismiss, report } from "../../ui/notices.js";
import { code, format, language } from "./code.js";
import { timed, withEngine } from "./engines.js";
import { LANGUAGES } from "./languages.js";
import { arriving } from "./open-code.js";
import { earlierFailures, lastCheck, outdated, reportOn, setReport, shownFailure } from "./reports.js";

/** @import {Report, WantedRun} from "../../engine/jobs.js" */
/** @import {Outcome} from "../../engine/runners/contract.js" */
/** @import {Note} from "../../types.js" */
/** @import {Check} from "./reports.js" */
/** @typedef {{stage: Note, done?: number}} Progress */
/** @typedef {{signal: AbortSignal, onSlice: (wanted: WantedRun | null) => Promise<Outcome> | undefined}} Serving */

export const checking = signal(
  /** @type {(Progress & {puzzle: string, stop: AbortController}) | null} */ (null),
);
/** The check that is under way, if it is of the puzzle on the page. */
export const busy = computed(() => (checking.value?.puzzle === puzzleName.value ? checking.value : null));
/** The puzzle whose last check was stopped. */
export const stoppedOn = signal(/** @type {string | null} */ (null));

export function stopChecking() {
  stoppedOn.value = checking.peek()?.puzzle ?? null;
  checking.peek()?.stop.abort();
}

/**
 * One at a time. What the task passes to `keep` becomes its puzzle's report.
 * @param {(how: {signal: AbortSignal, tell: (progress: Progress) => void, keep: (check: Check) => void}) => Promise<void>} task
 */
async function carryOut(task) {
  const [stop, puzzle] = [new AbortController(), puzzleName.peek()];
  const { signal } = stop;
  stopChecking();
  dismiss();
  if (stoppedOn.peek() === puzzle) stoppedOn.value = null;
  const earlier = earlierFailures(reportOn(puzzle));
  const tell = (/** @type {Progress} */ progress) => {
    if (!signal.aborted) checking.value = { ...progress, puzzle, stop };
  };
  tell({ stage: { code: "code.preparing", values: {} } });
  setReport(puzzle, { earlier });
  signal.addEventListener("abort", () => (checking.value = null));
  try {
    await whenReady(signal, [puzzle]);
    await task({ signal, tell, keep: (check) => signal.aborted || setReport(puzzle, { ...check, earlier }) });
  } catch (error) {
    if (!signal.aborted) report(error);
  } finally {
    stop.abort();
  }
}

/**
 * Compiles the code in the editor, and serves a job's runs with it.
 * @param {Pick<Check, "board">} subject
 * @param {(limit: number, serving: Serving) => Promise<Report>} job
 */
function tryCode(subject, job) {
  const [puzzle, source, name, chosen] = [puzzleName.peek(), code.peek(), language.peek(), format.peek()];
  const about = { ...subject, source, language: name, format: chosen };
  const values = { language: LANGUAGES[name].title };
  if (!canRun(name)) return;
  carryOut(async ({ signal, tell, keep }) => {
    const [prepared, size] = await Promise.all([
      run("prepare", { puzzle, source, language: name }, { signal }),
      bytesLacking(name),
    ]);
    const withNotes = (/** @type {Report} */ made) => ({
      ...made,
      notes: [...made.notes, ...prepared.notes],
    });
    const onDownload = (/** @type {number} */ bytes) =>
      tell(
        bytes < size
          ? {
              stage: {
                code: "code.downloading",
                values: { ...values, done: megabytes(bytes), size: megabytes(size) },
              },
              done: bytes / size,
            }
          : { stage: { code: "code.preparing", values: {} } },
      );
    await withEngine(name, { signal, onDownload }, async (engine) => {
      tell({ stage: { code: "code.compiling", values } });
      const program = await engine.compile(prepared.source);
      if ("errors" in program) {
        const refused = {
          puzzle,
          dialect: chosen ?? null,
          errors: program.errors,
          unsupported: Boolean(program.unsupported),
        };
        return keep({ ...about, report: await run("uncompiled", refused, { signal }) });
      }
      const { limit, run: runOnce } = await timed(name, engine, program);
      /** @type {Serving["onSlice"]} */
      const onSlice = (wanted) => {
        if (!wanted) return undefined;
        const { text, timeLimit, stage, done, found } = wanted;
        tell({ stage, done });
        if (found) keep({ ...about, report: withNotes(found), unfinished: true });
        return runOnce({ text, timeLimit, inputs: prepared.inputs, outputs: prepared.outputs });
      };
      keep({ ...about, report: withNotes(await job(limit, { signal, onSlice })), limit });
    });
  });
}

/** @param {number} bytes */
export const megabytes = (bytes) => Math.ceil(bytes / 1e6);

export async function checkCode() {
  await arriving;
  const [puzzle, dialect] = [puzzleName.peek(), format.peek() ?? null];
  const earlier = earlierFailures(reportOn(puzzle));
  tryCode({}, (limit, serving) => run("check", { puzzle, dialect, earlier, time_limit: limit }, serving));
}

/**
 * On the board that is in view, so a failing one becomes the page's own first.
 * In the chosen format, or else in the one that the last check of this code found.
 */
export async function runOnBoard() {
  await arriving;
  const [last, failure] = [lastCheck.peek(), shownFailure.peek()];
  const found = last?.report.dialect ?? sheet.peek().dialect;
  if (failure?.boards.length) openSheet({ boards: failure.boards, index: failure.case, dialect: found });
  const on = settledBoard.peek();
  const dialect = format.peek() ?? (outdated.peek() ? sheet.peek().dialect : found);
  tryCode({ board: on }, (limit, serving) => {
    const solved = board.peek() === on ? ticket.peek() : null;
    return run("try_on", { board: on, dialect, time_limit: limit, ticket: solved }, serving);
  });
}

/**
 * @param {string} dialect
 * @param {string} output
 */
export function judgeBatch(dialect, output) {
  const puzzle = puzzleName.peek();
  carryOut(async ({ signal, keep }) =>
    keep({ output, report: await run("judge_batch", { puzzle, dialect, output }, { signal }) }),
  );
}
