import { positionOf } from "../state/board.js";
import { pointedAt, scenes, story } from "../state/scene.js";
import { cursor } from "../state/view.js";
import { edit, puzzle, settledBoard } from "../state/workspace.js";
import { say, t } from "../words.js";

/** Why the selected cell ends as it does. */
export function Story() {
  const cell = pointedAt.value?.cell ?? cursor.value;
  const notes = story.value.value?.notes ?? [];
  return (
    <section class="story" aria-labelledby="story-title">
      <h2 id="story-title">
        {t("story.title")}{" "}
        {cell !== null && <span class="faint">{t("story.cell", positionOf(settledBoard.value, cell))}</span>}
      </h2>
      {cell === null && <p class="faint">{t("story.help")}</p>}
      <ol>
        {notes.map((note) => {
          const said = say(note, puzzle.value);
          return <li key={said}>{said}</li>;
        })}
      </ol>
    </section>
  );
}

/** The puzzle's own tables and charts. */
export function Details() {
  const Own = puzzle.value.Details;
  return Own ? <Own scene={scenes.value[0]} pointAt={(cells) => (pointedAt.value = cells)} /> : null;
}

/** What the selected cell holds, for a puzzle that lists it. */
export function Selection() {
  const Own = puzzle.value.Selection;
  return Own ? <Own board={settledBoard.value} cursor={cursor.value} edit={edit} /> : null;
}
