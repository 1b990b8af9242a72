// The board on the page as a scene, for each mode to add to.
import { computed } from "@preact/signals";
import { lingering, solution } from "./solution.js";
import { cursor } from "./view.js";
import { board } from "./workspace.js";

/** @import {Scene} from "../types.js" */

/** @type {import("@preact/signals").ReadonlySignal<Scene>} */
export const bareScene = computed(() => ({ board: board.value, cursor: cursor.value }));

/** @returns {Partial<Scene>} */
function result() {
  const { layers, error } = solution.value;
  if (layers || error) return { result: layers };
  const old = lingering.value;
  const [was, now] = [old?.board, board.value];
  const fits = was?.puzzle === now.puzzle && was.width === now.width && was.height === now.height;
  return fits ? { result: old?.layers, stale: true } : {};
}

/** @type {import("@preact/signals").ReadonlySignal<Scene>} */
export const solvedScene = computed(() => ({ ...bareScene.value, ...result() }));
