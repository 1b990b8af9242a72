import { Castle } from "lucide-preact";
import { boardFrom } from "../../model/board.js";
import { t } from "../../words/words.js";
import { Details } from "./Details.jsx";
import { painter } from "./draw.js";
import { firmnessOf, shownIn } from "./shown.js";

/** @import {LegendEntry, Scene} from "../../types.js" */

const sample = (/** @type {string} */ rows) => boardFrom("sandcastle", rows);

/** @param {Scene} scene */
function legend(scene) {
  /** @type {LegendEntry[]} */
  const entries = [
    { label: t("sandcastle.ink_empty"), scene: { board: sample(".") } },
    { label: t("sandcastle.legend_stands"), scene: { board: sample("9") } },
  ];
  if (scene.position) {
    const position = { ...scene.position, marks: { fallen: [], marked: [0], wrong: [] } };
    return [...entries, { label: t("sandcastle.legend_marked"), scene: { board: sample("3"), position } }];
  }
  if (scene.hidden || scene.effort) return entries;
  const fate = { board: sample("33"), result: { falls: Int32Array.of(1, 9) } };
  entries.push(
    { label: t("sandcastle.legend_early"), scene: fate },
    { label: t("sandcastle.legend_late"), scene: fate, cell: 1 },
  );
  if (scene.step) {
    const step = { ...scene.step, code: "", layers: () => ({ falls: Int32Array.of(-1, -1) }) };
    entries.push(
      { label: t("sandcastle.legend_next"), scene: { ...fate, step } },
      { label: t("sandcastle.legend_count"), scene: { board: sample("9."), step } },
    );
  }
  return [...entries, { label: t("sandcastle.legend_numbers") }];
}

/** @type {() => Partial<import("../../types.js").Puzzle>} */
export const sandcastle = () => ({
  icon: Castle,
  defaultInk: "5",
  typed: true,
  effort: "step",
  painter,
  legend,
  Details,

  describe(scene, cell) {
    const [firmness, { falls, fate = falls, wave }] = [firmnessOf(scene.board.body[cell]), shownIn(scene)];
    const falling = scene.stale ? undefined : fate?.[cell];
    if (!firmness || (wave !== null && falls && falls[cell] >= 0)) return t("sandcastle.ink_empty");
    const parts = [t("sandcastle.ink_firmness", { letter: firmness })];
    if (scene.position?.marks.marked.includes(cell)) parts.push(t("sandcastle.legend_marked"));
    if (falling && !scene.hidden)
      parts.push(t(falling < 0 ? "sandcastle.story_stands" : "sandcastle.story_falls", { wave: falling }));
    return parts.join(", ");
  },
});
