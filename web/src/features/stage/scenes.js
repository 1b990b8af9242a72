// What is to be drawn, gathered from the rest of the state.
import { computed } from "@preact/signals";
import { status } from "../../engine/python.js";
import { bareScene, solvedScene } from "../../session/scene.js";
import { concealed, mode, stepping, toolName } from "../../session/view.js";
import { pointedAt, story } from "../explain/cell-story.js";
import { stepScenes } from "../explain/step-scenes.js";
import { game } from "../play/game.js";

/** @import {Scene} from "../../types.js" */

/**
 * One scene, or two when methods are compared.
 * @type {import("@preact/signals").ReadonlySignal<Scene[]>}
 */
export const scenes = computed(() => {
  // An embed of a challenge never starts Python, and so has no game.
  if (mode.value === "play" && status.value !== "idle") {
    const { position, hint } = game.value;
    return [{ ...bareScene.value, hidden: true, playing: true, position, hint: hint?.move }];
  }
  if (concealed.value) return [{ ...bareScene.value, hidden: true }];
  if (stepping.value) return stepScenes.value;
  return [{ ...solvedScene.value, story: toldByChoice.value ? story.value.value?.cells : undefined }];
});

/** While painting, the cursor is only where the brush was, and its story would clutter the board. */
const toldByChoice = computed(() => pointedAt.value !== null || toolName.value === "select");
