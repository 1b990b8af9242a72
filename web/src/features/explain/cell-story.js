// Why the selected cell ends as it does.
import { computed } from "@preact/signals";
import { ask } from "../../engine/ask.js";
import { scoped } from "../../model/scoped.js";
import { solution, ticket } from "../../session/solution.js";
import { concealed, cursor } from "../../session/view.js";
import { board, settledBoard } from "../../session/workspace.js";
import { traces } from "./playback.js";

/** Two cells whose connection is being pointed at, in place of the cursor's story. */
export const pointedAt = scoped(
  () => board.value,
  () => /** @type {{cell: number, origin: number} | null} */ (null),
);

const currentAnswer = computed(() => solution.value.summary?.answer);

export const story = ask("story", () => {
  currentAnswer.value; // a better route changes the story
  const { cell, origin } = pointedAt.value ?? { cell: cursor.value, origin: null };
  if (concealed.value || cell === null || !ticket.value || board.value !== settledBoard.value) return null;
  return { ticket: ticket.value, cell, origin, method: traces.value[0]?.method ?? null };
});
