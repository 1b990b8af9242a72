import { useSignal } from "@preact/signals";
import { Download, Film, Image } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fragmentFor, siteAddress } from "../../session/address.js";
import { chooseMode, concealed, linkView, stepping } from "../../session/view.js";
import { puzzleName, sheet } from "../../session/workspace.js";
import { dark } from "../../ui/appearance.js";
import { Button, CopyButton, download, once } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { attempt } from "../../ui/notices.js";
import { t } from "../../words/words.js";
import { last, playing, traces } from "../explain/playback.js";
import { downloadSheet } from "../text/download.js";
import { pending } from "../text/typing.js";
import { currentFigure, figuresOfRange, iframe, MOST_FRAMES, markdown } from "./exports.js";
import { toGif, toPng } from "./figure.js";

/** Chat programs cut links at about this length. */
const CHAT_LENGTH = 2000;
/** The time that a GIF aims at, with each frame shown for between a tenth of a second and one. */
const GIF_MS = 12_000;

/**
 * @param {boolean} challenge
 * @returns {import("../../model/link.js").LinkView}
 */
function sharedView(challenge) {
  const { mode, method, step, dialect } = linkView();
  return challenge
    ? { mode: "play", dialect }
    : { mode: mode === "play" ? undefined : mode, method, step, dialect };
}

export function ShareDialog() {
  const [challenge, setChallenge] = useState(concealed.value);
  useEffect(() => {
    playing.value = false;
  }, []);
  const current = fragmentFor(sharedView(challenge));
  const link = current && siteAddress() + current;
  const savePng = () =>
    attempt(async () =>
      download(await toPng(currentFigure(challenge), dark.value), `${puzzleName.value}.png`),
    );

  return (
    <Dialog title={t("share.title")}>
      {pending.value !== null && <p class="caution">{t("share.typing_left_out")}</p>}
      <label class="option">
        <input type="checkbox" checked={challenge} onChange={() => setChallenge(!challenge)} />
        {t("share.challenge")}
      </label>
      <h3>{t("share.link")}</h3>
      {link && (
        <div class="buttons">
          <input
            class="link"
            readOnly
            aria-label={t("share.link")}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <CopyButton class="primary" text={() => link}>
            {t("share.copy_link")}
          </CopyButton>
        </div>
      )}
      {link && link.length > CHAT_LENGTH && (
        <p class="caution">{t("share.long_link", { count: link.length })}</p>
      )}
      {link === null && <p class="caution">{t("share.no_link")}</p>}
      {link && sheet.value.boards.length > 1 && <p class="small faint">{t("share.one_case")}</p>}

      <h3>{t("share.for_posts")}</h3>
      <div class="buttons">
        <Button icon={Image} onClick={savePng}>
          {t("share.png")}
        </Button>
        <CopyButton text={() => markdown(link ?? null, challenge)}>{t("share.markdown")}</CopyButton>
        <CopyButton disabled={!current} text={() => iframe(`${siteAddress()}embed.html${current}`)}>
          {t("share.iframe")}
        </CopyButton>
        <Button icon={Download} onClick={downloadSheet}>
          {t("share.file")}
        </Button>
      </div>

      <h3>{t("share.animation")}</h3>
      {challenge && <p class="small faint">{t("share.gif_solves")}</p>}
      {traces.value.length ? (
        <Animation challenge={challenge} />
      ) : (
        <Button
          icon={Film}
          aria-disabled={stepping.value}
          onClick={() => stepping.value || chooseMode("explain")}
        >
          {t(stepping.value ? "share.waiting_for_steps" : "share.choose_steps")}
        </Button>
      )}
    </Dialog>
  );
}

/** @param {{challenge: boolean}} props */
function Animation({ challenge }) {
  const [from, to] = [useSignal(0), useSignal(last.value)];
  const making = useSignal(/** @type {AbortController | null} */ (null));
  const done = useSignal(0);
  useEffect(() => () => making.value?.abort(), [making]);

  const count = Math.min(Math.abs(to.value - from.value) + 1, MOST_FRAMES);
  const delay = Math.min(Math.max(GIF_MS / count, 100), 1000);

  const make = async () => {
    const stop = new AbortController();
    [making.value, done.value] = [stop, 0];
    const frames = figuresOfRange(Math.min(from.value, to.value), Math.max(from.value, to.value), challenge);
    const how = { dark: dark.value, delay, signal: stop.signal };
    const onProgress = (/** @type {number} */ share) => (done.value = share);
    await attempt(async () =>
      download(await toGif(frames, { ...how, onProgress }), `${puzzleName.value}.gif`),
    );
    making.value = null;
  };
  const range = useRef(/** @type {HTMLFormElement | null} */ (null));
  const toggle = () => (making.value ? making.value.abort() : range.current?.checkValidity() && make());
  return (
    <>
      <form ref={range} class="buttons">
        <NumberField
          label={t("share.from")}
          value={from.value}
          min={0}
          max={last.value}
          onChoose={(step) => (from.value = step)}
        />
        <NumberField
          label={t("share.to")}
          value={to.value}
          min={0}
          max={last.value}
          onChoose={(step) => (to.value = step)}
        />
        <Button icon={Film} onClick={once(toggle)}>
          {t(making.value ? "page.cancel" : "share.gif")}
        </Button>
      </form>
      {making.value && <progress aria-label={t("share.gif")} value={done.value} />}
      <p class="small faint">
        {t(Math.abs(to.value - from.value) >= MOST_FRAMES ? "share.gif_sampled" : "share.gif_help", {
          count,
          seconds: Math.round((count * delay) / 1000),
        })}
      </p>
    </>
  );
}
