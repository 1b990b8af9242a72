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

/** @param {{side: number}} props */
function Effort({ side }) {
  const { name } = puzzle.value;
  const work = steps.value[side]?.work ?? 0;
  return (
    <label class="effort">
      <span class="spread">
        <b>{t(`${name}.method_${about(name).methods[side]}`)}</b>
        <span>{t("compare.operations", { count: work })}</span>
      </span>
      <progress value={work} max={Math.max(1, ...steps.value.map((step) => step.work))} />
    </label>
  );
}

/** @param {{side: number}} props */
function Sentence({ side }) {
  const step = steps.value[side];
  return <p class="sentence small">{step && say(step, puzzle.value)}</p>;
}
