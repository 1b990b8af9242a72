import { computed } from "@preact/signals";
import { effortOf } from "../../canvas/effort.js";
import { bareScene, solvedScene } from "../../session/scene.js";
import { mode } from "../../session/view.js";
import { puzzle } from "../../session/workspace.js";
import { story } from "./cell-story.js";
import { phase, position, steps } from "./playback.js";

/**
 * The step being shown; or one of each method, when they are compared.
 * @type {import("@preact/signals").ReadonlySignal<import("../../types.js").Scene[]>}
 */
export const stepScenes = computed(() => {
  const compares = mode.value === "compare";
  if (!steps.value.length) return compares ? [bareScene.value, bareScene.value] : [solvedScene.value];
  return steps.value.map((step) => ({
    ...bareScene.value,
    story: story.value.value?.cells,
    step,
    effort: compares ? effortOf(puzzle.value, step) : undefined,
    phase: step.index === position.value ? phase.value : 1,
  }));
});
