// The board on the page in forms to publish: figures, Markdown and an iframe.
// A `challenge` leaves out the answer, and all that a game has shown of it.
import { stepAt } from "../../model/trace.js";
import { solution } from "../../session/solution.js";
import { puzzle, settledBoard, sheet } from "../../session/workspace.js";
import { t } from "../../words/words.js";
import { sayWork } from "../explain/Effort.jsx";
import { position, traces } from "../explain/playback.js";
import { sayStep } from "../explain/sentences.js";
import { sceneOf } from "../explain/step-scenes.js";
import { sayAnswer } from "../solve/Answer.jsx";
import { writeSheet } from "../text/typing.js";

/** @typedef {import("./figure.js").Figure} Figure */

export const MOST_FRAMES = 300;

/** @param {boolean} challenge */
function shownAnswer(challenge) {
  const { summary } = solution.value;
  return summary && !challenge ? sayAnswer(puzzle.value.name, summary) : null;
}

/** @param {boolean} challenge */
function title(challenge) {
  const answer = shownAnswer(challenge);
  return t(`${puzzle.value.name}.title`) + (answer ? ` · ${t("answer.label")}: ${answer}` : "");
}

/**
 * @param {number} index
 * @param {boolean} challenge
 * @returns {Figure}
 */
function figureOfStep(index, challenge) {
  const compares = traces.value.length > 1;
  const parts = traces.value.map((trace) => {
    const step = stepAt(trace, index);
    const work = `${t(`${puzzle.value.name}.method_${trace.method}`)} · ${sayWork(step)}. `;
    return { scene: sceneOf(step), caption: (compares ? work : "") + sayStep(step) };
  });
  return { title: title(challenge), parts };
}

/**
 * @param {boolean} challenge
 * @returns {Figure}
 */
export function currentFigure(challenge) {
  if (traces.value.length && !challenge) return figureOfStep(position.value, false);
  const board = settledBoard.value;
  const part = challenge
    ? { scene: { board, hidden: true }, caption: puzzle.value.inWords?.(board) ?? "" }
    : { scene: { board, result: solution.value.layers }, caption: "" };
  return { title: title(challenge), parts: [part] };
}

/**
 * Every step of a range, or evenly spaced ones where there are too many.
 * @param {number} from
 * @param {number} to
 * @param {boolean} challenge
 */
export function figuresOfRange(from, to, challenge) {
  const count = Math.min(to - from + 1, MOST_FRAMES);
  return Array.from({ length: count }, (_, at) =>
    figureOfStep(from + Math.round((at * (to - from)) / (count - 1 || 1)), challenge),
  );
}

/**
 * @param {string | null} link
 * @param {boolean} challenge
 */
export async function markdown(link, challenge) {
  const [answer, { layers }] = [shownAnswer(challenge), solution.value];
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
