import { Lightbulb } from "lucide-preact";
import { t } from "../../words.js";
import { barnOf, isWellFormed, resize, tools, wiringOf } from "./barn.js";
import { Details } from "./Details.jsx";
import { painter } from "./draw.js";
import { examples } from "./examples.js";
import { DARK, LIT, momentOf, REACHED } from "./moment.js";

const sample = { board: barnOf(2, []), result: { rooms: Uint8Array.of(REACHED, DARK, LIT, REACHED) } };

/** @type {(scene: import("../../types.js").Scene) => string[]} */
const stateNames = ({ step, hidden }) => [
  t("lights.legend_dark"),
  t(step || hidden ? "lights.legend_not_yet" : "lights.legend_lit"),
  t("lights.legend_reached"),
];

/** @type {import("../../types.js").Puzzle} */
export const lights = {
  name: "lights",
  icon: Lightbulb,
  square: true,
  blank: (size) => barnOf(size, []),
  resize,
  isWellFormed,
  tools,
  inks: [],
  acts: true,
  examples,
  painter,
  Details,

  legend: (scene) => [
    ...stateNames(scene).map((label, state) => ({ label, scene: sample, cell: state + 1 })),
    { label: t("lights.legend_switch"), scene: { board: barnOf(3, [3, 3, 3, 2]) }, cell: 8 },
    { label: t("lights.legend_walker"), scene: sample },
  ],

  describe(scene, cell) {
    const state = momentOf(scene).stateOf(cell);
    const count = wiringOf(scene.board).counts[cell];
    return `${stateNames(scene)[state]}, ${t("lights.switch_count", { count })}`;
  },
};
