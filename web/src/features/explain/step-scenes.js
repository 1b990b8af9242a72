import { computed } from "@preact/signals";
import { effortOf } from "../../canvas/effort.js";
import { bareScene, solvedScene } from "../../session/scene.js";
import { solution } from "../../session/solution.js";
import { mode } from "../../session/view.js";
import { board, puzzle } from "../../session/workspace.js";
import { story } from "./cell-story.js";
import { phase, position, steps } from "./playback.js";

/** @import {Scene, Step} from "../../types.js" */

/**
 * Explain marks the queue on the board, and Compare the work.
 * @param {Step} step
 * @returns {Scene}
 */
export function sceneOf(step) {
  const marks =
    mode.value === "compare" ? { effort: effortOf(puzzle.value, step) } : { queued: step.queue ?? undefined };
  return { board: board.value, result: solution.value.layers, step, ...marks };
}

/**
 * The step being shown; or one of each method, when they are compared.
 * @type {import("@preact/signals").ReadonlySignal<Scene[]>}
 */
export const stepScenes = computed(() => {
  if (!steps.value.length)
    return mode.value === "compare" ? [bareScene.value, bareScene.value] : [solvedScene.value];
  return steps.value.map((step) => ({
    ...bareScene.value,
    ...sceneOf(step),
    story: story.value.value?.cells,
    phase: step.index === position.value ? phase.value : 1,
  }));
});
