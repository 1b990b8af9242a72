// One failure: its board, its texts, how its time grew, and the ways on from it.
import { batch } from "@preact/signals";
import { Download, Footprints, Pencil } from "lucide-preact";
import { about } from "../../model/catalogue.js";
import { Framed } from "../../puzzles/Picture.jsx";
import { useScene } from "../../puzzles/Preview.jsx";
import { openSheet } from "../../session/opening.js";
import { chooseMode, wantedStep } from "../../session/view.js";
import { Button, download } from "../../ui/controls.jsx";
import { say, t } from "../../words/words.js";
import { Legend } from "../stage/Legend.jsx";
import { Mend } from "./Mend.jsx";
import { SHOWN_INPUT } from "./publish.js";
import { watchable } from "./reports.js";
import { WatchButton } from "./WatchButton.jsx";

/** @import {Failure} from "../../engine/jobs.js" */

const LARGEST_SOLVED_BYTES = 10_000;

/** @param {{failure: Failure, dialect: string | null}} props */
export function Evidence({ failure, dialect }) {
  const board = failure.boards[failure.case];
  const texts = /** @type {const} */ (["input", "expected", "got", "errors"]).filter(
    (name) => failure[name] && (name !== "input" || String(failure.input).length <= SHOWN_INPUT),
  );
  return (
    <>
      <Growth growth={failure.growth ?? []} />
      {board && <FailingBoard board={board} />}
      <div class="evidence">
        {texts.map((name) => (
          <Text key={name} name={name} text={failure[name] ?? ""} />
        ))}
      </div>
      {failure.mistake_note && (
        <details key={failure.input}>
          <summary>{t("code.reveal")}</summary>
          <p>{say(failure.mistake_note)}</p>
          {failure.ofMethod && <p>{t("code.of_method")}</p>}
        </details>
      )}
      <Mend />
      {board && <WaysOn failure={failure} dialect={dialect ?? about(board.puzzle).dialects[0]} />}
    </>
  );
}

/** @param {{name: string, text: string}} props */
export function Text({ name, text }) {
  return (
    <label class={`field ${name}`}>
      {t(`code.${name}`)}
      <textarea readOnly wrap="off" rows={Math.min(text.trimEnd().split("\n").length, 6)} value={text} />
    </label>
  );
}

/** @param {{board: import("../../types.js").Board}} props */
function FailingBoard({ board }) {
  const [scene, { puzzle, width, height }] = [
    useScene(board, board.body.length <= LARGEST_SOLVED_BYTES),
    board,
  ];
  return (
    <>
      <Framed scene={scene} label={t("board.picture", { puzzle: t(`${puzzle}.title`), width, height })} />
      <Legend scene={scene} />
    </>
  );
}

/** @param {{growth: NonNullable<Failure["growth"]>}} props */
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

/** @param {{failure: Failure, dialect: string}} props */
function WaysOn({ failure: { boards, input = "", case: index }, dialect }) {
  /** @param {"solve" | "explain"} mode */
  const open = (mode) =>
    batch(() => {
      openSheet({ boards, index, dialect });
      chooseMode(mode);
      wantedStep.value = 0;
      scrollTo(0, 0);
    });
  return (
    <div class="buttons">
      {watchable.value && <WatchButton />}
      <Button icon={Footprints} onClick={() => open("explain")}>
        {t("code.explain_board")}
      </Button>
      <Button icon={Pencil} onClick={() => open("solve")}>
        {t("code.open_board")}
      </Button>
      <Button icon={Download} onClick={() => download(input, `${boards[0].puzzle}.in`)}>
        {t("code.save_input")}
      </Button>
    </div>
  );
}
