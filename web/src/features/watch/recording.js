// Having the program in the editor recorded.
import { run } from "../../engine/python.js";
import { Fault } from "../../model/fault.js";
import { puzzleName, settledBoard, sheet } from "../../session/workspace.js";
import { code, format, language } from "../check/code.js";
import { LANGUAGES } from "../check/languages.js";
import { arriving } from "../check/open-code.js";
import { lastCheck, outdated, watchable } from "../check/reports.js";
import { carryOut, stopChecking, stoppedOn, withRunner } from "../check/tasks.js";

/** @import {Engine} from "../../engine/runners/contract.js" */
/** @import {Board} from "../../types.js" */
/** @typedef {{boards: Board[], dialect: string, failing: boolean}} Subject the last board is the one to show */

/** @returns {Subject} */
export function ownBoard() {
  const found = outdated.peek() ? null : lastCheck.peek()?.report.dialect;
  return {
    boards: [settledBoard.peek()],
    dialect: format.peek() ?? found ?? sheet.peek().dialect,
    failing: false,
  };
}

/** @returns {Subject | undefined} */
export function failingBoard() {
  const failure = watchable.peek();
  if (!failure) return undefined;
  const dialect = format.peek() ?? lastCheck.peek()?.report.dialect ?? sheet.peek().dialect;
  return { boards: failure.boards.slice(0, failure.case + 1), dialect, failing: true };
}

/**
 * Compiles a source, unless it is the one that was compiled last.
 * @param {Engine} engine
 */
function compiler(engine) {
  let last = /** @type {{source: string, built: ReturnType<Engine["compile"]>} | null} */ (null);
  return async (/** @type {string} */ source) => {
    if (last?.source !== source) last = { source, built: engine.compile(source) };
    const program = await last.built;
    if ("errors" in program)
      throw new Fault({ code: "watch.uncompiled", values: {} }, { cause: program.errors });
    return program;
  };
}

/**
 * @param {Subject} subject
 * @param {(ending: import("../../engine/sittings.js").Sitting | Fault) => void} onEnd
 * @returns {() => void} stops it, if it is still under way
 */
export function record({ boards, dialect }, onEnd) {
  let underWay = true;
  carryOut(async (task) => {
    const { signal, tell } = task;
    try {
      await arriving;
      const [source, name] = [code.peek(), language.peek()];
      const prepared = await run(
        "prepare",
        { puzzle: puzzleName.peek(), source, language: name },
        { signal },
      );
      const sitting = await withRunner(name, task, async (engine) => {
        const compile = compiler(engine);
        tell({ stage: { code: "code.compiling", values: { language: LANGUAGES[name].title } } });
        await compile(prepared.source);
        return run(
          "watch",
          { boards, dialect, source, language: name },
          {
            signal,
            async onSlice(wanted) {
              if (!wanted) return undefined;
              tell({ stage: wanted.stage });
              return (await compile(wanted.source)).run(wanted);
            },
          },
        );
      });
      onEnd(sitting);
    } catch (error) {
      // The page's own place for errors is behind the dialog.
      if (!signal.aborted)
        onEnd(error instanceof Fault ? error : new Fault({ code: "watch.unrecorded", values: {} }));
      if (!(error instanceof Fault)) throw error;
    } finally {
      underWay = false;
    }
  });
  return () => {
    if (underWay) stopChecking();
    stoppedOn.value = null; // no verdict was asked for
  };
}
