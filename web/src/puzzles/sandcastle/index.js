import { Castle } from "lucide-preact";
import { t } from "../../words/words.js";
import { emptyGrid, gridOf, gridTools, madeOf, paint, resizeGrid } from "../grid.js";
import { Details } from "./Details.jsx";
import { painter } from "./draw.js";
import { examples } from "./examples.js";
import { firmnessOf, momentOf } from "./moment.js";

/** @import {LegendEntry, Scene} from "../../types.js" */

const sample = (/** @type {string} */ rows) => gridOf("sandcastle", rows);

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
    const layers = { falls: Int32Array.of(1), cracks: new Int32Array(3) };
    const step = { ...scene.step, index: 0, code: "", trace: { ...scene.step.trace, layers } };
    entries.push({ label: t("sandcastle.legend_next"), scene: { board: sample("3"), step } });
    if (scene.step.trace.layers.cracks) {
      const trace = { ...step.trace, layers: { ...layers, falls: Int32Array.of(-1) } };
      entries.push({
        label: t("sandcastle.legend_count"),
        scene: { board: sample("9"), step: { ...step, trace } },
      });
    }
  }
  return [...entries, { label: t("sandcastle.legend_numbers") }];
}

/** @type {import("../../types.js").Puzzle} */
export const sandcastle = {
  name: "sandcastle",
  icon: Castle,
  blank: (width, height) => emptyGrid("sandcastle", width, height),
  resize: resizeGrid,
  isWellFormed: madeOf(".123456789"),
  tools: gridTools(paint),
  inks: [
    ...[..."123456789"].map((letter) => ({ name: "firmness", letter, keys: [`Digit${letter}`] })),
    { name: "empty", letter: ".", keys: ["Digit0", "Period"] },
  ],
  defaultInk: "5",
  typed: true,
  act: "move",
  effort: "step",
  examples,
  painter,
  legend,
  Details,

  describe(scene, cell) {
    const [firmness, { falls, wave }] = [firmnessOf(scene.board.body[cell]), momentOf(scene)];
    const falling = scene.stale ? undefined : falls?.[cell];
    if (!firmness || (wave !== null && falling !== undefined && falling >= 0 && falling <= wave))
      return t("sandcastle.ink_empty");
    const parts = [t("sandcastle.ink_firmness", { letter: firmness })];
    if (scene.position?.marks.marked.includes(cell)) parts.push(t("sandcastle.legend_marked"));
    if (falling && !scene.hidden)
      parts.push(t(falling < 0 ? "sandcastle.story_stands" : "sandcastle.story_falls", { wave: falling }));
    return parts.join(", ");
  },
};
