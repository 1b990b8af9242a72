import { batch, useSignal } from "@preact/signals";
import { Bug } from "lucide-preact";
import { run } from "../../engine/python.js";
import { chooseMode } from "../../session/view.js";
import { puzzleName, sheet } from "../../session/workspace.js";
import { Button, CopyButton } from "../../ui/controls.jsx";
import { attempt } from "../../ui/notices.js";
import { t } from "../../words/words.js";
import { code, setCode, starter, way } from "./code.js";

/** The puzzle's `solution.py`, to copy or to open in Check. It replaces the visitor's code only if they agree. */
export function Solution() {
  const [puzzle, { dialect }] = [puzzleName.value, sheet.value];
  const warnedOf = useSignal(/** @type {string | null} */ (null));
  const warns = warnedOf.value === code.value;
  const write = () => run("solution", { puzzle, dialect });
  const open = async (/** @type {boolean} */ agreed) => {
    const source = await write();
    if (puzzleName.peek() !== puzzle) return;
    if (!agreed && ![source, starter.peek()].includes(code.peek())) warnedOf.value = code.peek();
    else
      batch(() => {
        setCode(source);
        way.value = "python";
        chooseMode("check");
      });
  };
  return (
    <section>
      <h2>{t("code.solution")}</h2>
      <p class="small faint">{t("code.solution_help", { format: t(`${puzzle}.dialect_${dialect}`) })}</p>
      <div class="buttons">
        <CopyButton text={write}>{t("code.copy_solution")}</CopyButton>
        <Button icon={Bug} onClick={() => attempt(() => open(false))}>
          {t("code.open_solution")}
        </Button>
      </div>
      {warns && (
        <div class="caution buttons" role="alert">
          {t("code.would_replace")}
          <CopyButton text={() => code.value}>{t("code.copy_mine")}</CopyButton>
          <Button onClick={() => attempt(() => open(true))}>{t("code.replace")}</Button>
        </div>
      )}
    </section>
  );
}
