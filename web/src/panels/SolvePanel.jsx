import { oneColumn } from "../state/preferences.js";
import { puzzleName, sheet } from "../state/workspace.js";
import { t } from "../words.js";
import { Cases } from "./Cases.jsx";
import { Selection, Story } from "./Story.jsx";

export function Rules() {
  return (
    <section>
      <h2>{t(`${puzzleName.value}.title`)}</h2>
      <ul class="rules">
        {t(`${puzzleName.value}.rules`)
          .split("\n")
          .map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
      </ul>
    </section>
  );
}

export function SolvePanel() {
  return (
    <>
      <Cases />
      <Rules />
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
