// Shades each cell by how often a method has examined it.
import { t } from "../words.js";
import { inkFor, mix, rgb } from "./colour.js";

/** @import {Board, Effort, Painter} from "../types.js" */

/** Playing moves forward, so the last counts for a trace are usually a good start. */
const tallies = /** @type {WeakMap<object, {to: number, counts: Int32Array}>} */ (new WeakMap());

/**
 * @param {Board} board
 * @param {Effort} step
 */
function countsAt(board, { trace, to }) {
  const tally = tallies.get(trace) ?? { to: 0, counts: new Int32Array(board.width * board.height) };
  tallies.set(trace, tally);
  while (tally.to < to) tally.counts[trace.examined[tally.to++]]++;
  while (tally.to > to) tally.counts[trace.examined[--tally.to]]--;
  return tally.counts;
}

/**
 * @param {Painter} painter
 * @param {Board} board
 * @param {Effort} step
 * @param {boolean} dark
 * @returns {Painter}
 */
export function withEffort(painter, board, step, dark) {
  const counts = countsAt(board, step);
  const ink = inkFor(dark);
  const red = rgb(ink.effort);
  const now = new Uint8Array(counts.length);
  for (let at = step.from; at < step.to; at++) now[step.trace.examined[at]] = 1;
  const shade = (/** @type {number} */ cell) => (0.55 * counts[cell]) / (counts[cell] + 5) + 0.12 * now[cell];
  return {
    ground: (cell) => mix(painter.ground(cell), red, 1.3 * shade(cell)),
    backdrop: painter.backdrop ?? painter.ground,
    overlay: painter.overlay,
    glyph(pen, cell) {
      painter.glyph(pen, cell);
      pen.context.globalAlpha = shade(cell);
      pen.box(ink.effort, [0, 0, 100, 100]);
      pen.context.globalAlpha = 1;
      if (now[cell])
        pen.line(
          ink.effort,
          [
            [0, 0],
            [36, 0],
            [0, 36],
          ],
          0,
        );
      if (counts[cell] > 1 && pen.size >= 30) pen.badge(ink.paper, ink.text, `${counts[cell]}×`, [74, 20]);
    },
  };
}

/**
 * @param {Board} board a blank one of 2 by 2, whose last cell has nothing on it
 * @returns {import("../types.js").LegendEntry[]}
 */
export function effortLegend(board) {
  const LAST = 3;
  /** @type {(count: number, from: number) => import("../types.js").Scene} */
  const examined = (count, from) => ({
    board,
    effort: { trace: { examined: new Int32Array(count).fill(LAST) }, from, to: count },
  });
  return [
    { label: t("legend.examined_now"), scene: examined(1, 0), cell: LAST },
    { label: t("legend.examined_often"), scene: examined(12, 12), cell: LAST },
  ];
}
