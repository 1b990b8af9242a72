import { Rules } from "../../puzzles/Rules.jsx";
import { puzzleName, sheet } from "../../session/workspace.js";
import { oneColumn } from "../../ui/appearance.js";
import { t } from "../../words/words.js";
import { Selection } from "../edit/Selection.jsx";
import { Story } from "../explain/Story.jsx";
import { Cases } from "../text/Cases.jsx";

export function SolvePanel() {
  return (
    <>
      <Cases />
      <Rules puzzle={puzzleName.value} />
      {!oneColumn.value && <Selection />}
      <Story />
      <p class="small faint">
        {t(`${puzzleName.value}.source`)}
        <br />
        {t("answer.bounds", { bounds: t(`${puzzleName.value}.bounds_${sheet.value.dialect}`) })}
      </p>
    </>
  );
}
