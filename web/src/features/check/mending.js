// The search for a mend of the program that has just failed, and how much of it has been shown.
import { computed, signal } from "@preact/signals";
import { run } from "../../engine/python.js";
import { holding } from "../../engine/runners/contract.js";
import { puzzleName } from "../../session/workspace.js";
import { replaceCode } from "./code.js";
import { timed } from "./engines.js";
import { lastCheck, outdated, reportOn } from "./reports.js";
import { checkCode } from "./runs.js";
import { carryOut, withRunner } from "./tasks.js";

/** @import {Mend, WantedBuild, WantedRun} from "../../engine/jobs.js" */
/** @import {Engine, Outcome, Program} from "../../engine/runners/contract.js" */
/** @import {Note} from "../../types.js" */

/**
 * @typedef {object} Advice
 * @property {import("./reports.js").Check | undefined} about
 * @property {Note[]} [slowLines]
 * @property {Mend | null} [mend] null if the search ended with none
 * @property {boolean} [showsEdit]
 */

/** By puzzle. */
const given = signal(/** @type {Record<string, Advice | undefined>} */ ({}));

/** @type {(puzzle: string, advice: Advice) => void} */
const keep = (puzzle, advice) => {
  given.value = { ...given.peek(), [puzzle]: advice };
};

/** On the code in the editor. */
export const advice = computed(() => {
  const last = given.value[puzzleName.value];
  return lastCheck.value && last?.about === reportOn(puzzleName.value) && !outdated.value ? last : undefined;
});

/** Whether a whole check of the code in the editor has failed. */
export const canMend = computed(() => {
  const check = lastCheck.value;
  return Boolean(check?.language && !check.board && check.report.failures.length && !outdated.value);
});

/**
 * A program that is whichever was built last.
 * @param {Engine} engine
 */
function rebuildable(engine) {
  /** @type {Program} */
  let latest;
  return {
    /** @type {Program["run"]} */
    run: (wanted) => latest.run(wanted),
    /** @type {(source: string) => Promise<Outcome>} */
    async build(source) {
      const started = performance.now();
      const made = await engine.compile(source);
      const seconds = (performance.now() - started) / 1000;
      if ("errors" in made) return { output: "", errors: made.errors, ending: "crashed", seconds };
      latest = made;
      return { output: "", errors: "", ending: "finished", seconds };
    },
  };
}

export function findMend() {
  const [puzzle, { report, source, language, given: set } = {}] = [puzzleName.peek(), lastCheck.peek()];
  if (!report?.dialect || source === undefined || !language) return;
  const { dialect } = report;
  const failures = report.failures.map(({ boards, verdict, cause }) => ({
    boards,
    verdict,
    line: cause?.line ?? null,
  }));
  const about = reportOn(puzzle);
  keep(puzzle, { about });
  carryOut(async ({ signal, tell }) => {
    const { inputs, outputs } = await run("prepare", { puzzle, source, language }, { signal });
    await withRunner(language, { signal, tell }, async (engine) => {
      const program = rebuildable(engine);
      const { limit, run: runOnce } = await timed(language, engine, program);
      let told = "";
      /** @param {WantedBuild | WantedRun | null} wanted */
      function onSlice(wanted) {
        if (!wanted) return undefined;
        const { stage, done = 0 } = wanted;
        const progress = `${stage.code} ${done.toFixed(2)}`; // there are thousands of runs
        if (told !== progress) tell({ stage, done });
        told = progress;
        if ("source" in wanted) return program.build(wanted.source);
        const { text, timeLimit, files } = wanted;
        return runOnce({ text, timeLimit, files: { ...holding(text, inputs), ...files }, outputs });
      }
      const suspect = {
        puzzle,
        dialect,
        source,
        language,
        time_limit: limit,
        failures,
        given: set?.boards ?? [],
      };
      const slowLines = await run("slow_lines", suspect, { signal, onSlice });
      keep(puzzle, { about, slowLines });
      const mend = await run("mend", suspect, { signal, onSlice });
      keep(puzzle, { about, slowLines, mend });
    });
  });
}

export function showEdit() {
  const last = advice.peek();
  if (last) keep(puzzleName.peek(), { ...last, showsEdit: true });
}

/** @param {Mend} mend */
export function applyMend({ source }) {
  replaceCode(source);
  checkCode();
}
