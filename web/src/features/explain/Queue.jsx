import { board } from "../../session/workspace.js";
import { figure, t } from "../../words/words.js";
import { sayCell } from "./sentences.js";

const [FROM_THE_FRONT, FROM_THE_BACK] = [4, 2];

/**
 * The method's queue, front first. Those that joined in this step stand out.
 * @param {{step: import("../../types.js").Step}} props
 */
export function Queue({ step: { queue, joined, trace } }) {
  if (!queue) return null;
  const cells = board.value.width * board.value.height;
  const hasPlanes = trace.layers.some(([, size]) => size > cells) && queue.some((item) => item >= cells);
  const left = queue.length - FROM_THE_FRONT - FROM_THE_BACK;
  /** @type {(from: number, to: number) => import("preact").ComponentChild[]} */
  const items = (from, to) =>
    Array.from(queue.subarray(from, to), (item, at) => (
      <li key={from + at} class={from + at >= queue.length - joined ? "joined" : ""}>
        {sayCell(item % cells)}
        {hasPlanes && <b> {Math.floor(item / cells)}</b>}
      </li>
    ));
  return (
    <div class="queue small">
      <span class="faint">{t("explain.queue", { count: queue.length })}</span>
      <ol aria-label={t("explain.queue_label")}>
        {items(0, left > 2 ? FROM_THE_FRONT : queue.length)}
        {left > 2 && <li class="faint">+{figure(left)}</li>}
        {left > 2 && items(queue.length - FROM_THE_BACK, queue.length)}
      </ol>
    </div>
  );
}
