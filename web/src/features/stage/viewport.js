// The page's camera. Boards shown side by side share it.
import { computed, signal } from "@preact/signals";
import { fit, moved, panToShow } from "../../canvas/camera.js";
import { scoped } from "../../model/scoped.js";
import { board } from "../../session/workspace.js";

export const area = signal({ width: 0, height: 0 });

/** Null while the board is fitted, which it is again whenever its size or the canvas's width changes. */
const chosen = scoped(
  () => [board.value.puzzle, board.value.width, board.value.height, area.value.width].join(),
  () => /** @type {import("../../canvas/camera.js").Camera | null} */ (null),
);

export const isFitted = computed(() => chosen.value === null);
export const camera = computed(() => chosen.value ?? fit(board.value, area.value));

/** @param {Parameters<typeof moved>[3]} change */
export function moveCamera(change) {
  chosen.value = moved(camera.peek(), board.peek(), area.peek(), change);
}

export function fitCamera() {
  chosen.value = null;
}

export const zoomIn = () => moveCamera({ zoom: 1.5 });
export const zoomOut = () => moveCamera({ zoom: 1 / 1.5 });

/** @param {number} cell */
export function bringIntoView(cell) {
  const by = panToShow(camera.peek(), board.peek(), area.peek(), cell);
  if (chosen.value && (by[0] || by[1])) moveCamera({ by });
}
