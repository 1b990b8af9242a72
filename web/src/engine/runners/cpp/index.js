// C++: clang in one sandbox and the program in another, so that ending a program costs no compile.
import { spawn, within } from "../sandbox.js";

/**
 * @import {Outcome, Run, Uncompiled} from "../contract.js"
 * @import {Built} from "./program-worker.js"
 */

/** A program stops itself at its deadline, unless it sleeps. This much later, its worker is ended. */
const GRACE_SECONDS = 1.5;
const COMPILE_SECONDS = 180;

/** @type {import("../contract.js").Runner} */
export async function start({ compiler: compilerCode, runner: runnerCode, search, ...files }, signal) {
  async function launchCompiler() {
    /** @type {ReturnType<typeof spawn<import("./compiler-worker.js").Api>>} */
    const made = spawn(new TextDecoder().decode(compilerCode), signal);
    await Promise.race([made.api.start(files), made.failed]);
    return made;
  }
  /** @type {() => ReturnType<typeof spawn<import("./program-worker.js").Api>> & {holds?: Built}} */
  const launchRunner = () => spawn(new TextDecoder().decode(runnerCode), signal);

  let runner = launchRunner();
  /** @type {Awaited<ReturnType<typeof launchCompiler>> | null} */
  let compiler = await launchCompiler();
  /** @type {Map<string, string>} the last program's stack traces, each of which takes a run of clang to place */
  const places = new Map();

  /** @param {import("./faults.js").Fault} fault */
  async function lineOf({ text, place }) {
    if (typeof place !== "string" && !places.has(`${place}`))
      places.set(`${place}`, (await compiler?.api.locate(place).catch(() => "")) ?? "");
    return `${(typeof place === "string" ? place : places.get(`${place}`)) || "main.cpp"}: runtime error: ${text}\n`;
  }

  /** @type {(built: Built, run: Run) => Promise<Outcome>} */
  async function run(built, wanted) {
    if (runner.holds !== built) await Promise.race([runner.api.load(built), runner.failed]);
    runner.holds = built;
    const started = performance.now();
    const report = await within(wanted.timeLimit + GRACE_SECONDS, runner.api.run(wanted)).catch(() => null);
    if (report) {
      const { faults, errors, ...outcome } = report;
      const lines = new Set(await Promise.all(faults.map(lineOf)));
      return {
        ...outcome,
        errors: (lines.size ? errors.replace(/[^\n]$/, "$&\n") : errors) + [...lines].join(""),
      };
    }
    runner.end();
    runner = launchRunner();
    const seconds = (performance.now() - started) / 1000;
    return seconds >= wanted.timeLimit
      ? { output: "", errors: "", ending: "timed_out", seconds }
      : { output: "", errors: "enough memory in this browser", ending: "unsupported", seconds };
  }

  return {
    async compile(source) {
      compiler ??= await launchCompiler();
      places.clear();
      /** @type {Promise<Built | Uncompiled>} */
      const compiling = compiler.api.compile(source);
      const built = await within(COMPILE_SECONDS, compiling).catch(() => null);
      if (built) return "errors" in built ? built : { run: (wanted) => run(built, wanted) };
      compiler.end();
      compiler = null;
      return { errors: "the time or memory to compile this program", unsupported: true };
    },
    slowness: () => Promise.race([runner.api.slowness(search), runner.failed]),
  };
}
