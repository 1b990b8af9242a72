import { Download } from "lucide-preact";
import { about } from "../puzzles/registry.js";
import { attempt } from "../state/notices.js";
import { openFile } from "../state/opening.js";
import { remarks } from "../state/remarks.js";
import {
  acceptText,
  discardText,
  endTyping,
  mendText,
  setAside,
  shownText,
  text,
  textProblem,
  tooLargeToShow,
  unfinished,
  writeSheet,
} from "../state/text.js";
import { commit, puzzleName, redo, sheet, undo } from "../state/workspace.js";
import { say, sayProblem, t } from "../words.js";
import { Cases, CopyOutput } from "./Cases.jsx";
import { Button, CopyButton, download, Select } from "./controls.jsx";
import { Editor } from "./Editor.jsx";

/** @param {() => Promise<string>} write */
function save(write) {
  const name = `${puzzleName.value}.txt`;
  attempt(async () => download(await write(), name));
}

export const downloadSheet = () => save(() => writeSheet(sheet.value));

export function DialectSelect() {
  const name = puzzleName.value;
  return (
    <Select
      label={t("text.dialect")}
      value={sheet.value.dialect}
      options={about(name).dialects.map((dialect) => [dialect, t(`${name}.dialect_${dialect}`)])}
      onChoose={(dialect) => commit({ ...sheet.value, dialect })}
    />
  );
}

export function TextPanel() {
  const name = puzzleName.value;
  const problem = textProblem.value;
  const notes = remarks.value.typed ? remarks.value.notes.map((note) => say(note)).join(" ") : "";
  /** @param {string} puzzle */
  const readAs = (puzzle) => {
    const typed = new Blob([text.value ?? ""]);
    discardText();
    openFile(typed, puzzle);
  };
  return (
    <>
      <section>
        <DialectSelect />
        {tooLargeToShow.value && text.value === null ? (
          <p>{t("text.too_large")}</p>
        ) : (
          <Editor
            key={name}
            label={t("text.label")}
            text={text.value}
            fault={problem}
            onChange={mendText}
            onLeave={endTyping}
            outside={{ undo, redo }}
          />
        )}
        <div role="status">
          {problem ? (
            <p class="draft">
              {sayProblem(problem)}
              <br />
              {t("text.last_good")}
            </p>
          ) : (
            <p class="small faint">{unfinished.value ? t("text.unfinished") : notes || t("text.help")}</p>
          )}
        </div>
        <div class="buttons">
          {problem?.readableAs?.map((puzzle) => (
            <Button key={puzzle} onClick={() => readAs(puzzle)}>
              {t("open.read_as", { puzzle: t(`${puzzle}.name`) })}
            </Button>
          ))}
          {setAside.value && (
            <Button onClick={() => mendText(setAside.value ?? "")}>{t("text.bring_back")}</Button>
          )}
          {unfinished.value && <Button onClick={acceptText}>{t("text.accept")}</Button>}
          {(problem || unfinished.value) && <Button onClick={discardText}>{t("text.discard")}</Button>}
          <CopyButton text={shownText}>{t("text.copy")}</CopyButton>
          <Button icon={Download} onClick={() => save(shownText)}>
            {t("text.download")}
          </Button>
          {sheet.value.boards.length === 1 && <CopyOutput />}
        </div>
      </section>
      <Cases />
    </>
  );
}
