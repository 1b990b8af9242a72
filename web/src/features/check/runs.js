// Running a check of the visitor's program.
import { signal } from "@preact/signals";
import { run } from "../../engine/python.js";
import { openSandbox } from "../../engine/sandbox.js";
import { ticket } from "../../session/solution.js";
import { board, puzzleName, settledBoard, sheet } from "../../session/workspace.js";
import { dismiss, report } from "../../ui/notices.js";
import { code } from "./code.js";
import { setReport } from "./reports.js";

/** @import {Jobs, WantedRun} from "../../engine/jobs.js" */
/** @import {Note} from "../../types.js" */

/** Three times the command line's, since Python runs about that much slower in a browser. */
export const TIME_LIMIT = 15;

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
 * @template {"check" | "try_on" | "judge_batch"} Name
 * @param {Name} job
 * @param {Jobs[Name]["request"]} request
 * @param {string} [source] the code to run whenever the job asks for a run
 */
async function carryOut(job, request, source) {
  const [stop, puzzle] = [new AbortController(), puzzleName.peek()];
  checking.peek()?.stop.abort();
  dismiss();
  stoppedOn.value = null;
  checking.value = { stop, stage: { code: "code.preparing", values: {} } };
  setReport(puzzle, undefined);
  stop.signal.addEventListener("abort", () => (checking.value = null));
  const runInSandbox = openSandbox(stop.signal);
  /** @param {WantedRun | null} wanted */
  const onSlice = (wanted) => {
    if (!wanted) return undefined;
    checking.value = { stop, stage: wanted.stage, done: wanted.done };
    return runInSandbox({ source: source ?? "", text: wanted.text, puzzle, timeLimit: wanted.timeLimit });
  };
  try {
    const made = await run(job, request, { signal: stop.signal, onSlice });
    setReport(puzzle, { report: made, source, board: "board" in request ? request.board : undefined });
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
    {
      board: settledBoard.peek(),
      dialect: sheet.peek().dialect,
      time_limit: TIME_LIMIT,
      ticket: board.peek() === settledBoard.peek() ? ticket.peek() : null,
    },
    code.peek(),
  );

/**
 * @param {string} dialect
 * @param {string} output
 */
export const judgeBatch = (dialect, output) =>
  carryOut("judge_batch", { puzzle: puzzleName.peek(), dialect, output });
