import { ChevronLeft, ChevronRight } from "lucide-preact";
import { run } from "../engine/python.js";
import { answers } from "../state/cases.js";
import { puzzleName, sheet, showCase } from "../state/workspace.js";
import { figure, t } from "../words.js";
import { Button, CopyButton, IconButton } from "./controls.jsx";

const PAGE = 100;

/** The cases of a file with their answers, and the judge's whole output. */
export function Cases() {
  const { boards, index } = sheet.value;
  if (boards.length < 2) return null;
  const first = index - (index % PAGE);
  const known = answers.value;
  return (
    <section>
      <div class="spread">
        <h2>{t("cases.title", { count: boards.length })}</h2>
        {boards.length > PAGE && (
          <span>
            <IconButton
              icon={ChevronLeft}
              label={t("cases.earlier")}
              off={!first}
              onClick={() => showCase(first - PAGE)}
            />
            <IconButton
              icon={ChevronRight}
              label={t("cases.later")}
              off={first + PAGE >= boards.length}
              onClick={() => showCase(first + PAGE)}
            />
          </span>
        )}
      </div>
      <ol class="cases" aria-label={t("cases.label")}>
        {boards.slice(first, first + PAGE).map((board, at) => {
          const [number, summary] = [first + at + 1, known[first + at]];
          const answer = summary
            ? `${summary.proven ? "" : "≤ "}${figure(summary.answer)}`
            : summary === null
              ? "–"
              : "…";
          return (
            <li key={number}>
              <Button aria-current={number === index + 1} onClick={() => showCase(number - 1)}>
                <span>{t("cases.case", { number })}</span>{" "}
                <small>
                  {board.width}×{board.height}
                </small>{" "}
                <b>{answer}</b>
              </Button>
            </li>
          );
        })}
      </ol>
      <CopyOutput />
    </section>
  );
}

export function CopyOutput() {
  const known = answers.value;
  const request = () => ({
    puzzle: puzzleName.value,
    dialect: sheet.value.dialect,
    answers: known.map((summary) => summary?.answer),
  });
  return (
    <>
      <CopyButton disabled={!known.every(Boolean)} text={() => run("write_answers", request())}>
        {t("cases.copy_output")}
      </CopyButton>
      {known.some((summary) => summary?.proven === false) && <p class="small faint">{t("cases.unproven")}</p>}
    </>
  );
}
