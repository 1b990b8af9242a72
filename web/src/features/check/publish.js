// A failure for other people: as a link, and as Markdown for a question board.
import { about } from "../../model/catalogue.js";
import { MAX_LINK, packCode, writeFragment, writeView } from "../../model/link.js";
import { siteAddress } from "../../session/address.js";
import { puzzleName, settledBoard } from "../../session/workspace.js";
import { say, t } from "../../words/words.js";
import { LANGUAGES } from "./languages.js";

/** @import {Failure, Finding, Report} from "../../engine/jobs.js" */
/** @typedef {import("./reports.js").Check & {report: Report}} Check */

export const SHOWN_INPUT = 1500;

/** @param {NonNullable<Finding["cause"]>} cause */
export const sayCause = ({ line, note }) =>
  line ? t("code.on_line", { line: String(line), cause: say(note) }) : say(note);

/**
 * Null if one link cannot hold the input.
 * @param {Check} check
 * @param {Failure} failure
 * @param {boolean} withCode
 */
export async function linkTo(
  { report: { dialect }, source, language },
  { boards, verdict, yours },
  withCode,
) {
  const [board = settledBoard.peek(), ...more] = boards;
  const fragment = more.length ? null : await writeFragment(board);
  if (!fragment || (verdict !== "wrong" && verdict !== "slow" && verdict !== "crashed")) return null;
  const view = writeView({
    mode: "check",
    dialect: dialect === about(board.puzzle).dialects[0] ? undefined : (dialect ?? undefined),
    lang: language,
    code: (withCode && source && (await packCode(source))) || undefined,
    yours: (verdict === "wrong" && yours?.slice(0, 40)) || undefined,
    verdict, // last, since it alone survives a word that a chat sticks to it
  });
  const link = siteAddress() + fragment + view;
  return link.length <= MAX_LINK ? link : null;
}

/** @param {string} text that may quote the program's output */
const plain = (text) => text.replace(/[\\`*_<>[\]|~&#!$@]/g, "\\$&");

/** @type {(heading: string, text: string, kind?: string) => string} */
function fenced(heading, text, kind = "text") {
  const fence = "`".repeat(
    [...text.matchAll(/`+/g)].reduce((most, [run]) => Math.max(most, run.length + 1), 3),
  );
  return `**${heading}**\n\n${fence}${kind}\n${text.trimEnd()}\n${fence}`;
}

/**
 * @param {Check} check
 * @param {boolean} withCode
 */
export async function markdownOf(check, withCode) {
  const [puzzle, { report, source, language }] = [puzzleName.peek(), check];
  const subject = [
    language && LANGUAGES[language].title,
    report.dialect && t(`${puzzle}.dialect_${report.dialect}`),
  ];
  const blocks = [`### ${t(`${puzzle}.title`)}`, subject.filter(Boolean).join(" · ")];
  /** @type {(finding: Finding) => string[]} */
  const sentences = ({ summary, cause }) => [
    `**${plain(say(summary))}**`,
    cause ? plain(sayCause(cause)) : "",
  ];
  if (!report.failures.length)
    blocks.push(...sentences(report), report.errors ? fenced(t("code.errors"), report.errors) : "");
  for (const failure of report.failures) {
    blocks.push(...sentences(failure), ...failure.notes.map((note) => plain(say(note))));
    for (const name of /** @type {const} */ (["input", "expected", "got", "errors"])) {
      const text = failure[name] ?? "";
      if (text && (name !== "input" || text.length <= SHOWN_INPUT))
        blocks.push(fenced(t(`code.${name}`), text));
    }
    const link = await linkTo(check, failure, false);
    if (link && link.length <= 8000) blocks.push(`[${t("code.see_board")}](<${link}>)`);
  }
  if (withCode && source) blocks.push(fenced(t("code.label"), source, language));
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
