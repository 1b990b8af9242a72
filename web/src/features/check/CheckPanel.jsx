import { Bug, Download, Play, RotateCcw, Square } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { run } from "../../engine/python.js";
import { about } from "../../model/catalogue.js";
import { remembered } from "../../model/settings.js";
import { PUZZLES } from "../../puzzles/registry.js";
import { siteAddress } from "../../session/address.js";
import { concealed } from "../../session/view.js";
import { puzzleName, sheet } from "../../session/workspace.js";
import { Button, CopyButton, download, IconButton, Select } from "../../ui/controls.jsx";
import { Editor } from "../../ui/Editor.jsx";
import { attempt } from "../../ui/notices.js";
import { say, t } from "../../words/words.js";
import { DialectSelect } from "../text/DialectSelect.jsx";
import { code, setCode, starter, WAYS, way } from "./code.js";
import { lastCheck } from "./reports.js";
import { checkCode, checking, judgeBatch, runOnBoard, stopChecking, stoppedOn, TIME_LIMIT } from "./runs.js";
import { Verdict } from "./Verdict.jsx";

/** @type {Record<string, string>} */
const COMMANDS = { Java: "java Main", "C++": "./a.out", Python: "python3 main.py" };

const program = remembered("check.language", "Java", { allowed: Object.keys(COMMANDS) });
const outputs = Object.fromEntries(
  Object.keys(PUZZLES).map((name) => [
    name,
    remembered(`output.${name}`, /** @type {string} */ (""), { storage: "sessionStorage" }),
  ]),
);

export function CheckPanel() {
  return (
    <>
      <fieldset class="ways" aria-label={t("code.ways")}>
        {WAYS.map((name) => (
          <Button key={name} aria-pressed={way.value === name} onClick={() => (way.value = name)}>
            {t(`code.way_${name}`)}
          </Button>
        ))}
      </fieldset>
      {way.value === "python" ? <InPython /> : <InAnyLanguage />}
    </>
  );
}

/**
 * A run on the board of an unfinished game says whether it was right, and no more.
 * @param {import("../../engine/jobs.js").Report} report
 */
function withoutAnswer(report) {
  const { right, best } = report.summary.values;
  const hidden = { code: report.verdict === "wrong" ? "code.run_wrong" : "code.run_no_verdict", values: {} };
  return { ...report, expected: "", summary: (right ?? best) === undefined ? report.summary : hidden };
}

function InPython() {
  const checked = lastCheck.value?.source === undefined ? undefined : lastCheck.value;
  const errors = checked?.source === code.value ? checked.report.errors : undefined;
  const fault = useMemo(() => {
    const line = [...(errors ?? "").matchAll(/File "main\.py", line (\d+)/g)].at(-1)?.[1];
    return line ? { line: Number(line) } : null;
  }, [errors]);
  const busy = checking.value;
  const conceals = Boolean(checked?.board) && concealed.value;
  const shown = useMemo(
    () => checked && (conceals ? withoutAnswer(checked.report) : checked.report),
    [checked, conceals],
  );
  return (
    <>
      <section>
        <div class="spread">
          <DialectSelect />
          <IconButton
            icon={RotateCcw}
            label={t("code.reset")}
            off={code.value === starter.value}
            onClick={() => setCode(starter.value)}
          />
        </div>
        <Editor
          key={puzzleName.value}
          code
          label={t("code.label")}
          text={code.value}
          fault={fault}
          onChange={setCode}
        />
        <div class="buttons">
          <Button
            class="primary"
            icon={busy ? Square : Bug}
            onClick={() => (busy ? stopChecking() : checkCode())}
          >
            {t(busy ? "answer.stop" : "code.check")}
          </Button>
          <Button icon={Play} aria-disabled={Boolean(busy)} onClick={() => busy || runOnBoard()}>
            {t("code.run")}
          </Button>
          {busy && (
            <label class="waiting small">
              {say(busy.stage)}
              <progress value={busy.done ?? 0} />
            </label>
          )}
          <span class="small faint" role="status">
            {stoppedOn.value === puzzleName.value && t("code.stopped")}
          </span>
        </div>
      </section>
      <Verdict report={shown} outdated={checked?.source !== code.value} />
      <p class="small faint">{t("code.how_it_runs", { seconds: TIME_LIMIT })}</p>
    </>
  );
}

function InAnyLanguage() {
  const [puzzle, { dialect }] = [puzzleName.value, sheet.value];
  // A hosted site's address is the only part that is not ours, and the browser has escaped its quotes.
  const base = siteAddress().replace(/[$`!]/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
  const commands = `pip install "${base}pysolvers.tar.gz"\npysolvers check ${puzzle} --base "${base}" -- ${COMMANDS[program.value]}`;
  const savePack = () =>
    attempt(async () => download(await run("pack", { puzzle, dialect }), `${puzzle}-${dialect}-tests.zip`));
  return (
    <>
      <section>
        <h2>{t("code.terminal")}</h2>
        <p class="small faint">{t("code.terminal_help")}</p>
        <pre class="output">
          {commands.split(/(--\S*)/).map((part, at) => (at % 2 ? <span key={at}>{part}</span> : part))}
        </pre>
        <div class="buttons">
          <Select
            label={t("code.language")}
            value={program.value}
            options={Object.keys(COMMANDS).map((name) => [name, name])}
            onChoose={(name) => (program.value = name)}
          />
          <CopyButton text={() => commands}>{t("code.copy_commands")}</CopyButton>
        </div>
      </section>
      <Batch />
      <section>
        <h2>{t("code.pack")}</h2>
        <p class="small faint">{t("code.pack_help")}</p>
        <div class="buttons">
          <DialectSelect />
          <Button icon={Download} onClick={savePack}>
            {t("code.download_pack")}
          </Button>
        </div>
      </section>
    </>
  );
}

function Batch() {
  const puzzle = puzzleName.value;
  const dialects = about(puzzle).batchDialects;
  const dialect = dialects.find((name) => name === sheet.value.dialect) ?? dialects[0];
  if (!dialect) return <p class="small faint">{t("code.no_batch")}</p>;
  const pasted = outputs[puzzle];
  return (
    <>
      <section>
        <h2>{t("code.batch")}</h2>
        <p class="small faint">{t("code.batch_help", { format: t(`${puzzle}.dialect_${dialect}`) })}</p>
        <CopyButton text={() => run("batch", { puzzle, dialect })}>{t("code.copy_batch")}</CopyButton>
        <label class="field wide">
          {t("code.paste_output")}
          <textarea
            rows={3}
            spellcheck={false}
            value={pasted.value}
            onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
          />
        </label>
        <Button class="primary" onClick={() => judgeBatch(dialect, pasted.value)}>
          {t("code.judge")}
        </Button>
      </section>
      <Verdict report={lastCheck.value?.source === undefined ? lastCheck.value?.report : undefined} />
    </>
  );
}
