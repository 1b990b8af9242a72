import { cursor } from "../../session/view.js";
import { edit, puzzle, settledBoard } from "../../session/workspace.js";

/** What the selected cell holds, for a puzzle that lists it. */
export function Selection() {
  const Own = puzzle.value.Selection;
  return Own ? <Own board={settledBoard.value} cursor={cursor.value} edit={edit} /> : null;
}
