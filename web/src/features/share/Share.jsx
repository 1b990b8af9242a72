// The Share dialog: a link, figures, and text for a post.
import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { CHAT_LENGTH, contentOf, writeFragment } from "../../model/link.js";
import { asSet, isSeveral, MOST_BOARDS } from "../../model/set.js";
import { addressOf } from "../../session/address.js";
import { concealed, linkView } from "../../session/view.js";
import { settledBoard, sheet } from "../../session/workspace.js";
import { useAwaited } from "../../ui/awaited.js";
import { Button, Checkbox, CopyButton } from "../../ui/controls.jsx";
import { t } from "../../words/words.js";
import { playing } from "../explain/playback.js";
import { MakeSet } from "../text/Cases.jsx";
import { downloadSet, downloadSheet, downloadText } from "../text/download.js";
import { pending, writeSheet } from "../text/typing.js";
import { Figures, Send } from "./Figures.jsx";
import { boardMarkdown, iframe, setMarkdown } from "./texts.js";
import { CopyWorking } from "./Working.jsx";
import "./share.css";

/** @import {LinkView} from "../../model/link.js" */

/**
 * A set opens at its first board, unless the link is to a step.
 * @type {(view: LinkView, challenge: boolean, whole: boolean) => LinkView}
 */
function sharedView({ mode, method, step, dialect }, challenge, whole) {
  if (challenge)
    return whole && mode === "check" ? { mode, dialect, answer: "hidden" } : { mode: "play", dialect };
  const board = whole && step !== undefined ? sheet.value.index + 1 : undefined;
  return { board, mode: mode === "play" ? undefined : mode, method, step, dialect };
}

export function Share() {
  const [challenge, setChallenge] = useState(concealed.value);
  const [whole, setWhole] = useState(isSeveral(sheet.value));
  useEffect(() => {
    playing.value = false;
  }, []);
  // A figure may put the page into Explain for a while, or move to another step.
  const [opened] = useState(linkView);
  const own = linkView().mode === opened.mode ? linkView() : opened;
  const [{ boards }, board, view] = [sheet.value, settledBoard.value, sharedView(own, challenge, whole)];
  const ofBoard = useAwaited(() => writeFragment(board), [board]);
  const ofAll = useAwaited(
    () => (whole ? writeFragment(contentOf(asSet(sheet.value))) : undefined),
    [whole, sheet.value],
  );
  const fragment = whole ? ofAll : ofBoard;
  const link = fragment && addressOf(fragment, view);
  const embed = ofBoard && addressOf(ofBoard, sharedView(own, challenge, false))?.replace("#", "embed.html#");
  const saveFile = () => {
    if (whole && (sheet.value.set || challenge)) downloadSet(asSet(sheet.value), view);
    else if (whole || !isSeveral(sheet.value)) downloadSheet();
    else downloadText(() => writeSheet({ ...sheet.value, boards: [board] }));
  };

  return (
    <div class="share">
      {pending.value !== null && <p class="caution">{t("share.typing_left_out")}</p>}
      <div class="buttons">
        {isSeveral(sheet.value) && (
          <Checkbox checked={whole} onChoose={setWhole}>
            {t("share.whole", { count: boards.length })}
          </Checkbox>
        )}
        <Checkbox checked={challenge} onChoose={setChallenge}>
          {t("share.challenge")}
        </Checkbox>
      </div>
      <div class="buttons">
        {link !== null && (
          <>
            <input
              class="link"
              readOnly
              aria-label={t("share.link")}
              value={link ?? ""}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <CopyButton class="primary" disabled={!link} text={() => link ?? ""}>
              {t("share.copy_link")}
            </CopyButton>
            {link && <Send what={{ url: link }} />}
          </>
        )}
        <Button icon={Download} onClick={saveFile}>
          {t("share.file")}
        </Button>
        {boards.length <= MOST_BOARDS && <MakeSet />}
      </div>
      {link && link.length > CHAT_LENGTH && (
        <p class="caution">{t("share.long_link", { count: link.length })}</p>
      )}
      {link === null && <p class="caution">{t("share.no_link")}</p>}
      {boards.length > MOST_BOARDS && (
        <p class="small faint">{t("share.one_case", { limit: MOST_BOARDS })}</p>
      )}

      <h3>{t("share.for_posts")}</h3>
      <div class="buttons">
        <CopyWorking disabled={challenge} />
        <CopyButton
          disabled={link === undefined}
          text={() => (whole ? setMarkdown : boardMarkdown)(link ?? null, challenge)}
        >
          {t("share.markdown")}
        </CopyButton>
        <CopyButton disabled={!embed} text={() => iframe(embed ?? "")}>
          {t("share.iframe")}
        </CopyButton>
      </div>

      <h3>{t("share.figures")}</h3>
      <Figures challenge={challenge} />
    </div>
  );
}
