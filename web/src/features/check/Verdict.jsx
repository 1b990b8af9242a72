import { batch } from "@preact/signals";
import { Download, Footprints, Pencil } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Preview } from "../../puzzles/Preview.jsx";
import { openSheet } from "../../session/opening.js";
import { chooseMode, wantedStep } from "../../session/view.js";
import { Button, download } from "../../ui/controls.jsx";
import { say, t } from "../../words/words.js";

/** @typedef {import("../../engine/jobs.js").Report} Report */

const SHOWN_INPUT = 1500;
const SOLVED_THUMBNAIL_BYTES = 10_000;

/** @param {{report?: Report, outdated?: boolean}} props */
export function Verdict({ report, outdated }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    if (report) ref.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  return (
    <div ref={ref} class={`verdict ${report?.verdict ?? "none"}`}>
      <p role="status">{report && <b>{say(report.summary)}</b>}</p>
      {report && (
        <section aria-label={t("code.report")}>
          {outdated && <p class="small">{t("code.outdated")}</p>}
          {report.notes.map((note) => (
            <p key={note.code} class="small">
              {say(note)}
            </p>
          ))}
          <Evidence report={report} />
          <Growth growth={report.growth ?? []} />
          {report.boards.length > 0 && <WaysOn report={report} />}
        </section>
      )}
    </div>
  );
}

/** @param {{report: Report}} props */
function Evidence({ report }) {
  const board = report.boards[report.case];
  const texts = /** @type {const} */ (["input", "expected", "got", "errors"]).filter(
    (name) => report[name] && (name !== "input" || String(report.input).length <= SHOWN_INPUT),
  );
  return (
    <div class="evidence">
      {board && (
        <Preview
          board={board}
          solved={board.body.length <= SOLVED_THUMBNAIL_BYTES}
          width={160}
          height={150}
        />
      )}
      {texts.map((name) => (
        <label key={name} class={`field ${name}`}>
          {t(`code.${name}`)}
          <textarea
            readOnly
            wrap="off"
            rows={Math.min(String(report[name]).trimEnd().split("\n").length, 8)}
            value={report[name]}
          />
        </label>
      ))}
    </div>
  );
}

/** @param {{growth: NonNullable<Report["growth"]>}} props */
function Growth({ growth }) {
  if (!growth.length) return null;
  const longest = Math.max(...growth.map(({ seconds }) => seconds));
  return (
    <ul class="growth small" aria-label={t("code.growth")}>
      {growth.map(({ size, cases, seconds, finished }, at) => (
        <li key={at}>
          <span>{cases > 1 ? t("code.size_of_each", { size: say(size), cases }) : say(size)}</span>
          <progress aria-hidden="true" value={seconds} max={longest} />
          <span>
            {t(finished ? "code.seconds" : "code.seconds_stopped", { seconds: seconds.toFixed(2) })}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** @param {{report: Report}} props */
function WaysOn({ report }) {
  const { boards, dialect, input = "", mistake_note: mistake } = report;
  const open = () => openSheet({ boards, index: report.case, dialect });
  const explain = () =>
    batch(() => {
      open();
      chooseMode("explain");
      wantedStep.value = 0;
    });
  return (
    <>
      <div class="buttons">
        <Button icon={Pencil} onClick={open}>
          {t("code.open_board")}
        </Button>
        <Button icon={Footprints} onClick={explain}>
          {t("code.explain_board")}
        </Button>
        <Button icon={Download} onClick={() => download(input, `${boards[0].puzzle}.in`)}>
          {t("code.save_input")}
        </Button>
      </div>
      {mistake && (
        <details key={report}>
          <summary>{t("code.reveal")}</summary>
          <p>{say(mistake)}</p>
        </details>
      )}
    </>
  );
}
