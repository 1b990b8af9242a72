// What stands above and below each board when methods are compared.
import { about } from "../../model/catalogue.js";
import { puzzle } from "../../session/workspace.js";
import { roughly } from "../../words/amounts.js";
import { say, t } from "../../words/words.js";
import { steps } from "./playback.js";

/** @typedef {import("../../types.js").Step} Step */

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
export function Effort({ side }) {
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
export function Sentence({ side }) {
  const step = steps.value[side];
  return <p class="sentence small">{step && say(step, puzzle.value)}</p>;
}
