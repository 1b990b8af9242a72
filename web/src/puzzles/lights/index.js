import { Lightbulb } from "lucide-preact";
import { positionOf } from "../../model/board.js";
import { t } from "../../words/words.js";
import { barnOf, isWellFormed, resize, tools, wiringOf } from "./barn.js";
import { painter } from "./draw.js";
import { DARK, LIT, REACHED, shownIn } from "./shown.js";
import { Wires } from "./Wires.jsx";

const MOST_IN_WORDS = 300;

const sample = { board: barnOf(2, []), result: { rooms: Uint8Array.of(REACHED, DARK, LIT, REACHED) } };

/** @type {(scene: import("../../types.js").Scene) => string[]} */
const stateNames = ({ step, hidden }) => [
  t("lights.legend_dark"),
  t(step || hidden ? "lights.legend_not_yet" : "lights.legend_lit"),
  t("lights.legend_reached"),
];

/** @type {() => Partial<import("../../types.js").Puzzle>} */
export const lights = () => ({
  icon: Lightbulb,
  blank: (size) => barnOf(size, []),
  resize,
  isWellFormed,
  tools,
  grab: undefined,
  painter,
  Selection: Wires,

  legend: (scene) => [
    ...stateNames(scene).map((label, state) => ({ label, scene: sample, cell: state + 1 })),
    { label: t("lights.legend_switch"), scene: { board: barnOf(3, [3, 3, 3, 2]) }, cell: 8 },
    { label: t("lights.legend_walker"), scene: sample },
  ],

  inWords(board) {
    const { from, to } = wiringOf(board);
    const name = (/** @type {number} */ room) => `(${Object.values(positionOf(board, room))})`;
    const byRoom = Array.from(from.subarray(0, MOST_IN_WORDS), (room, wire) => [room, to[wire]]).sort(
      (a, b) => a[0] - b[0],
    );
    const listed = t("lights.in_words", {
      switches: byRoom.map((ends) => ends.map(name).join("→")).join(" ") || "–",
    });
    return from.length > MOST_IN_WORDS
      ? `${listed} ${t("lights.in_words_cut", { count: from.length - MOST_IN_WORDS })}`
      : listed;
  },

  describe(scene, cell) {
    const state = shownIn(scene).stateOf(cell);
    const count = wiringOf(scene.board).counts[cell];
    return `${stateNames(scene)[state]}, ${t("lights.switch_count", { count })}`;
  },
});
