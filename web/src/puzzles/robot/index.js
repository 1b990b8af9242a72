import { Bot } from "lucide-preact";
import { boardFrom } from "../../model/board.js";
import { t } from "../../words/words.js";
import { Contrast } from "./Contrast.jsx";
import { Details } from "./Details.jsx";
import { painter } from "./draw.js";
import { DIRT, FURNITURE, spotName } from "./room.js";
import { shownIn } from "./shown.js";

/** @import {LegendEntry, Puzzle, Scene} from "../../types.js" */

const sample = (/** @type {string} */ rows) => boardFrom("robot", rows);
/** @type {(walk: number[], distance: number) => import("../../types.js").Layers} */
const sampleResult = (walk, distance) => ({
  walk: Int32Array.from(walk),
  order: new Int32Array(),
  distances: Int32Array.of(0, distance),
});

/** @param {Scene} scene */
function legend(scene) {
  const [{ walk, reach }, { step }] = [shownIn(scene), scene];
  /** @type {LegendEntry[]} */
  const entries = [
    { label: t("robot.ink_robot"), scene: { board: sample("o") } },
    { label: t("robot.ink_dirt"), scene: { board: sample("*") } },
    { label: t("robot.ink_furniture"), scene: { board: sample("x") } },
  ];
  if (step) {
    const ring = { ...step, values: { distance: 1 }, layers: () => ({ distance: Int32Array.of(1) }) };
    entries.push({ label: t("robot.legend_flood"), scene: { board: sample("."), step: ring } });
  }
  if (reach && !walk.length) {
    entries.push({
      label: t("robot.legend_cut_off"),
      scene: { board: sample("*"), result: sampleResult([], -1) },
    });
  } else if (scene.playing || !scene.hidden) {
    entries.push({
      label: t("robot.legend_route"),
      scene: { board: sample("..."), result: sampleResult([0, 1, 2], 2) },
      cell: 1,
    });
  }
  return entries;
}

/** @type {(derived: Puzzle) => Partial<Puzzle>} */
export const robot = ({ inks }) => ({
  icon: Bot,
  inks: inks.filter(({ name }) => name !== "floor"), // the eraser paints that
  effort: undefined, // both methods examine the same tiles
  painter,
  legend,
  Details,
  Contrast,

  describe(scene, cell) {
    const { robot: at, walk, moves } = shownIn(scene);
    const letter = scene.board.body[cell];
    const name =
      cell === at ? "robot" : letter === DIRT ? "dirt" : letter === FURNITURE ? "furniture" : "floor";
    const onRoute = cell !== at && walk.slice(0, moves + 1).includes(cell);
    return t(`robot.ink_${name}`) + (onRoute ? `, ${t("robot.on_route")}` : "");
  },

  wordValues(values) {
    const named = ["spot", "origin"].filter((name) => name in values);
    return { ...values, ...Object.fromEntries(named.map((name) => [name, spotName(Number(values[name]))])) };
  },

  table({ spots, distances }) {
    const names = Array.from(spots, (_, spot) => spotName(spot));
    const row = (/** @type {number} */ from) =>
      distances.subarray(from * spots.length, (from + 1) * spots.length);
    const rows = names.map((name, from) => [
      name,
      ...Array.from(row(from), (steps) => (steps < 0 ? "∞" : String(steps))),
    ]);
    return spots.length > 1 ? { caption: t("robot.table_caption"), rows: [["", ...names], ...rows] } : null;
  },
});
