// What is to be drawn, gathered from the rest of the state.
import { computed } from "@preact/signals";
import { effortOf } from "../canvas/effort.js";
import { ask } from "../engine/ask.js";
import { status } from "../engine/python.js";
import { game } from "./game.js";
import { phase, position, steps, traces } from "./playback.js";
import { lingering, solution, solvedBoard } from "./solution.js";
import { concealed, cursor, mode, scoped, stepping, toolName } from "./view.js";
import { board, puzzle, settledBoard } from "./workspace.js";

/** @import {Scene} from "../types.js" */

/** Two cells whose connection is being pointed at, in place of the cursor's story. */
export const pointedAt = scoped(
  () => board.value,
  () => /** @type {{cell: number, origin: number} | null} */ (null),
);

const currentAnswer = computed(() => solution.value.summary?.answer);

/** @type {import("@preact/signals").ReadonlySignal<import("../engine/ask.js").Reply<{notes: import("../types.js").Note[], cells: number[]}>>} */
export const story = ask("story", () => {
  currentAnswer.value; // a better route changes the story
  const asked = pointedAt.value ?? { cell: cursor.value, origin: null };
  if (concealed.value || asked.cell === null || solvedBoard.value !== settledBoard.value) return null;
  return { board: solvedBoard.value, ...asked, method: traces.value[0]?.method ?? null };
});

/** @returns {Partial<Scene>} */
function result() {
  const { layers, problem } = solution.value;
  if (layers || problem) return { result: layers };
  const old = lingering.value;
  const [was, now] = [old?.board, board.value];
  const fits = was?.puzzle === now.puzzle && was.width === now.width && was.height === now.height;
  return fits ? { result: old?.layers, stale: true } : {};
}

/** One scene, or two when methods are compared. */
export const scenes = computed(() => {
  /** @type {Scene} */
  const base = { board: board.value, cursor: cursor.value };
  // An embed of a challenge never starts Python, and so has no game.
  if (mode.value === "play" && status.value !== "idle") {
    const { position, hint } = game.value;
    return [{ ...base, hidden: true, playing: true, position, hint: hint?.move }];
  }
  if (concealed.value) return [{ ...base, hidden: true }];
  const told = { ...base, story: story.value.value?.cells };
  if (!stepping.value) return [{ ...base, ...result(), story: toldByChoice.value ? told.story : undefined }];
  const compares = mode.value === "compare";
  if (!steps.value.length) return compares ? [base, base] : [{ ...base, ...result() }];
  return steps.value.map(
    (step) =>
      /** @type {Scene} */ ({
        ...told,
        step,
        effort: compares ? effortOf(puzzle.value, step) : undefined,
        phase: step.index === position.value ? phase.value : 1,
      }),
  );
});

/** While painting, the cursor is only where the brush was, and its story would clutter the board. */
const toldByChoice = computed(() => pointedAt.value !== null || toolName.value === "select");
