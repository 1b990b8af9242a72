import { about } from "../../model/catalogue.js";
import { method, wantedStep } from "../../session/view.js";
import { puzzleName } from "../../session/workspace.js";
import { Select } from "../../ui/controls.jsx";
import { t } from "../../words/words.js";
import { Listings, methodName } from "./Listings.jsx";
import { traces } from "./playback.js";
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
