// Why the selected cell ends as it does.

import { computed } from "@preact/signals";
import { ask } from "../../engine/ask.js";
import { scoped } from "../../model/scoped.js";
import { solution, solvedBoard } from "../../session/solution.js";
import { concealed, cursor } from "../../session/view.js";
import { board, settledBoard } from "../../session/workspace.js";
import { traces } from "./playback.js";

/** Two cells whose connection is being pointed at, in place of the cursor's story. */
export const pointedAt = scoped(
  () => board.value,
  () => /** @type {{cell: number, origin: number} | null} */ (null),
);

const currentAnswer = computed(() => solution.value.summary?.answer);

/** @type {import("@preact/signals").ReadonlySignal<import("../../engine/ask.js").Reply<{notes: import("../../types.js").Note[], cells: number[]}>>} */
export const story = ask("story", () => {
  currentAnswer.value; // a better route changes the story
  const asked = pointedAt.value ?? { cell: cursor.value, origin: null };
  if (concealed.value || asked.cell === null || solvedBoard.value !== settledBoard.value) return null;
  return { board: solvedBoard.value, ...asked, method: traces.value[0]?.method ?? null };
});
