import { roughly } from "../amounts.js";
import { BoardCanvas } from "../canvas/BoardCanvas.jsx";
import { about } from "../puzzles/registry.js";
import { steps } from "../state/playback.js";
import { mode } from "../state/view.js";
import { board, puzzle } from "../state/workspace.js";
import { say, t } from "../words.js";

/**
 * The board; or two, each with its method's name and work, when methods are compared.
 * @param {Omit<Parameters<typeof BoardCanvas>[0], "side">} canvas
 */
export function Boards(canvas) {
  const compares = mode.value === "compare";
  const { width, height } = board.value;
  return (
    <div class="boards" style={{ "--aspect": Math.min(Math.max(width / height, 0.9), 1.7) }}>
      {(compares ? [0, 1] : [0]).map((side) => (
        <div key={side} class="pane">
          {compares && <Effort side={side} />}
          <BoardCanvas side={side} {...canvas} />
          {compares && <Sentence side={side} />}
        </div>
      ))}
    </div>
  );
}

/** @typedef {import("../types.js").Step} Step */

/** Past its stop a method's count stands still, and would flatter it. */
const isPastStop = (/** @type {Step} */ { trace, index }) =>
  trace.stoppedAt !== null && index >= trace.stoppedAt;
const workAt = (/** @type {Step} */ step) =>
  isPastStop(step) ? Math.min(Number(step.trace.wholeWork), Number.MAX_VALUE) : step.work;

/** @param {Step} step */
export const sayWork = (step) =>
  isPastStop(step)
    ? t("compare.stopped", { count: roughly(BigInt(step.trace.wholeWork)) })
    : t("compare.operations", { count: step.work });

/** @param {{side: number}} props */
function Effort({ side }) {
  const { name } = puzzle.value;
  const step = steps.value[side];
  return (
    <label class="effort">
      <span class="spread">
        <b>{t(`${name}.method_${about(name).methods[side]}`)}</b>
        <span>{step && sayWork(step)}</span>
      </span>
      <progress value={step ? workAt(step) / Math.max(1, ...steps.value.map(workAt)) : 0} />
    </label>
  );
}

/** @param {{side: number}} props */
function Sentence({ side }) {
  const step = steps.value[side];
  return <p class="sentence small">{step && say(step, puzzle.value)}</p>;
}
