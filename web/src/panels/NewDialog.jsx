import { useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { about } from "../puzzles/registry.js";
import { newSeed, openMade, openSheet } from "../state/opening.js";
import { language } from "../state/preferences.js";
import { savedElsewhere } from "../state/saved.js";
import { dialog, scoped } from "../state/view.js";
import { puzzle, puzzleName, sheetOf } from "../state/workspace.js";
import { t } from "../words.js";
import { Button, Dialog, IconButton, NumberField, Select } from "./controls.jsx";
import { Preview } from "./Preview.jsx";
import { SizeFields } from "./Tools.jsx";

/** @import {Sheet} from "../types.js" */

const recipe = scoped(
  () => puzzleName.value,
  () => {
    const { shapes, defaultSize } = about(puzzleName.value);
    return { shape: shapes[0], width: defaultSize[0], height: defaultSize[1], seed: newSeed() };
  },
);

/** @param {Sheet} sheet */
function choose(sheet) {
  dialog.value = null;
  openSheet(sheet);
}

/** @param {{sheet: Sheet, name: string, idea: string, solved?: boolean}} props */
function Card({ sheet, name, idea, solved }) {
  return (
    <li>
      <Button onClick={() => choose(sheet)}>
        <Preview board={sheet.boards[sheet.index]} solved={solved} width={148} height={100} />
        <b>{name}</b> <small>{idea}</small>
      </Button>
    </li>
  );
}

export function NewDialog() {
  const { name, examples } = puzzle.value;
  return (
    <Dialog wide title={t("new.title")}>
      <Generator />
      <h3>{t("new.examples")}</h3>
      <ul class="gallery">
        {Object.entries(examples).map(([example, board]) => (
          <Card
            key={example}
            solved
            sheet={sheetOf(board)}
            name={t(`${name}.example_${example}`)}
            idea={t(`${name}.shows_${example}`)}
          />
        ))}
      </ul>
      <Earlier />
    </Dialog>
  );
}

function Generator() {
  const { name, blank } = puzzle.value;
  const { shape, width, height, seed } = recipe.value;
  /** @param {Partial<typeof recipe.value>} change */
  const set = (change) => (recipe.value = { ...recipe.value, ...change });
  /** @param {SubmitEvent} event */
  const generate = (event) => {
    event.preventDefault();
    dialog.value = null;
    openMade("generate", { puzzle: name, ...recipe.value });
  };
  return (
    <form class="generator" onSubmit={generate}>
      <Select
        label={t("new.shape")}
        value={shape}
        options={about(name).shapes.map((each) => [each, t(`${name}.shape_${each}`)])}
        onChoose={(chosen) => set({ shape: chosen })}
      />
      <SizeFields
        width={width}
        height={height}
        onChoose={(across, down) => set({ width: across, height: down })}
      />
      <div class="seed">
        <NumberField
          label={t("new.seed")}
          value={seed}
          min={0}
          max={999_999_999}
          onChoose={(chosen) => set({ seed: chosen })}
        />
        <IconButton icon={Dices} label={t("new.reseed")} onClick={() => set({ seed: newSeed() })} />
      </div>
      <button type="submit" class="primary">
        {t("new.generate")}
      </button>
      <Button onClick={() => choose(sheetOf(blank(recipe.value.width, recipe.value.height)))}>
        {t("new.blank")}
      </Button>
    </form>
  );
}

function Earlier() {
  const saved = useSignal(/** @type {Awaited<ReturnType<typeof savedElsewhere>>} */ ([]));
  useEffect(() => {
    savedElsewhere(puzzleName.value).then((found) => (saved.value = found));
  }, [saved]);
  if (!saved.value.length) return null;
  const clock = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <h3 id="earlier">{t("new.earlier")}</h3>
      <ul class="gallery" aria-labelledby="earlier">
        {saved.value.map(({ time, present }) => {
          const { width, height } = present.boards[present.index];
          return <Card key={time} sheet={present} name={`${width} × ${height}`} idea={clock.format(time)} />;
        })}
      </ul>
    </>
  );
}
