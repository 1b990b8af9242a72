import { about } from "../puzzles/registry.js";
import { traces } from "../state/playback.js";
import { method, wantedStep } from "../state/view.js";
import { puzzleName } from "../state/workspace.js";
import { t } from "../words.js";
import { Select } from "./controls.jsx";
import { Listings, methodName } from "./Listings.jsx";
import { Details, Story } from "./Story.jsx";

export function ExplainPanel() {
  const { methods } = about(puzzleName.value);
  const shown = method.value ?? traces.value[0]?.method ?? methods[0];
  /** @param {string} name */
  const choose = (name) => {
    method.value = name;
    wantedStep.value = 0;
  };
  return (
    <>
      <section>
        <Select
          label={t("explain.method")}
          value={shown}
          options={methods.map((name) => [name, methodName(name)])}
          onChoose={choose}
        />
        <p class="small faint">{t(`${puzzleName.value}.idea_${shown}`)}</p>
      </section>
      <Details />
      <Story />
      <Listings />
    </>
  );
}
