import { puzzleName } from "../state/workspace.js";
import { t } from "../words.js";
import { Cases } from "./Cases.jsx";
import { Details, Story } from "./Story.jsx";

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
      <Details />
      <Story />
      <p class="small faint">{t(`${puzzleName.value}.source`)}</p>
    </>
  );
}
