import { useMemo } from "preact/hooks";
import { firstStepOf, sentenceAt } from "../../model/trace.js";
import { figure, t } from "../../words/words.js";
import { last, position, seek, steps } from "./playback.js";
import { sayStep } from "./sentences.js";

/** @import {Step} from "../../types.js" */

const MOST_TICKS = 40;
/** Of very many chapters, the first, the last and so many on each side of the current one are listed. */
const NEARBY = 30;

export function Scrubber() {
  const [at, end] = [position.value, last.value];
  const step = steps.value.length === 1 ? steps.value[0] : undefined;
  const trace = step?.trace;
  const ticks = useMemo(() => {
    const length = trace?.chapters.starts.length ?? 0;
    return trace && length <= MOST_TICKS
      ? Array.from({ length }, (_, chapter) => firstStepOf(trace, chapter))
      : [];
  }, [trace]);
  return (
    <div class="scrubber">
      {step && step.chapter >= 0 && <Chapters step={step} />}
      <div class="track">
        <input
          type="range"
          aria-label={t("player.step")}
          min={0}
          max={end}
          value={at}
          disabled={!end}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        {ticks.map((first, chapter) => (
          <i key={chapter} style={{ "--along": first / (end || 1) }} />
        ))}
      </div>
      <span class="count">
        {figure(at)} / {figure(end)}
      </span>
    </div>
  );
}

/** @param {{step: Step}} props */
function Chapters({ step: { trace, chapter } }) {
  const final = trace.chapters.starts.length - 1;
  const near = Array.from({ length: 2 * NEARBY + 1 }, (_, at) => chapter - NEARBY + at);
  const listed = new Set([0, ...near.filter((each) => each > 0 && each < final), final]);
  return (
    <select
      aria-label={t("player.chapter")}
      value={chapter}
      onChange={({ currentTarget }) => seek(firstStepOf(trace, Number(currentTarget.value)))}
    >
      {[...listed].map((each) => (
        <option key={each} value={each}>
          {sayStep(sentenceAt(trace.chapters, each))}
        </option>
      ))}
    </select>
  );
}
