// The board on the page in forms to publish: figures, Markdown and an iframe.
import { position, traces } from "../state/playback.js";
import { scenes } from "../state/scene.js";
import { solution } from "../state/solution.js";
import { writeSheet } from "../state/text.js";
import { stepAt } from "../state/trace.js";
import { mode } from "../state/view.js";
import { puzzle, settledBoard, sheet } from "../state/workspace.js";
import { say, t } from "../words.js";
import { sayAnswer } from "./Answer.jsx";

/** @typedef {import("../canvas/figure.js").Figure} Figure */

export const MOST_FRAMES = 300;

/** The answer in words, unless a game is hiding it. */
function shownAnswer() {
  const { summary } = solution.value;
  return summary && mode.value !== "play" ? sayAnswer(puzzle.value.name, summary) : null;
}

const title = () =>
  t(`${puzzle.value.name}.title`) + (shownAnswer() ? ` · ${t("answer.label")}: ${shownAnswer()}` : "");

/**
 * @param {number} index
 * @returns {Figure}
 */
function figureOfStep(index) {
  const compares = traces.value.length > 1;
  const parts = traces.value.map((trace) => {
    const step = stepAt(trace, index);
    const work = `${t(`${puzzle.value.name}.method_${trace.method}`)} · ${t("compare.operations", { count: step.work })}. `;
    const scene = { board: settledBoard.value, step, effort: compares ? step : undefined };
    return { scene, caption: (compares ? work : "") + say(step, puzzle.value) };
  });
  return { title: title(), parts };
}

/** @returns {Figure} */
export function currentFigure() {
  if (traces.value.length) return figureOfStep(position.value);
  const { board, result, stale, position: game, hidden } = scenes.value[0];
  const scene = { board, result: stale ? undefined : result, position: game, hidden };
  return { title: title(), parts: [{ scene, caption: "" }] };
}

/**
 * Every step of a range, or evenly spaced ones where there are too many.
 * @param {number} from
 * @param {number} to
 */
export function figuresOfRange(from, to) {
  const count = Math.min(to - from + 1, MOST_FRAMES);
  return Array.from({ length: count }, (_, at) =>
    figureOfStep(from + Math.round((at * (to - from)) / (count - 1 || 1))),
  );
}

/** @param {string | null} link */
export async function markdown(link) {
  const [answer, { layers }] = [shownAnswer(), solution.value];
  const table = answer && layers && puzzle.value.table?.(layers);
  const row = (/** @type {string[]} */ cells) => `| ${cells.join(" | ")} |`;
  const input = await writeSheet({ ...sheet.value, boards: [settledBoard.value] });
  const blocks = [
    `### ${t(`${puzzle.value.name}.title`)}`,
    `\`\`\`text\n${input}\`\`\``,
    answer && `**${t("answer.label")}**: ${answer}`,
    table &&
      `${table.caption}\n\n${table.rows
        .toSpliced(
          1,
          0,
          table.rows[0].map(() => "---:"),
        )
        .map(row)
        .join("\n")}`,
    link && `[${t("share.open_in")}](<${link}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** @param {string} address */
export function iframe(address) {
  const frame = document.createElement("iframe");
  const attributes = {
    src: address,
    title: t(`${puzzle.value.name}.title`),
    width: "100%",
    height: "520",
    loading: "lazy",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.setAttribute("frameborder", "0");
  return frame.outerHTML;
}
