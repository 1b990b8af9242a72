import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, Square } from "lucide-preact";
import { downloaded, startPython, status } from "../../engine/python.js";
import { restingTicket, solution } from "../../session/solution.js";
import { puzzleName } from "../../session/workspace.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { say, t } from "../../words/words.js";
import {
  hasMoreSteps,
  last,
  playing,
  position,
  recordings,
  recordTheRest,
  SPEEDS,
  seek,
  speed,
  steps,
  stopRecording,
  togglePlaying,
} from "./playback.js";
import { Queue } from "./Queue.jsx";
import { Scrubber } from "./Scrubber.jsx";
import { saySkipped, sayStep } from "./sentences.js";

/** The step in words, or why there is none yet. */
function sentence() {
  const { error, summary, phase } = solution.value;
  if (steps.value.length) return steps.value.length === 1 ? sayStep(steps.value[0]) : "";
  if (status.value === "idle") return t("player.press_play");
  if (status.value === "loading")
    return t("answer.downloading", { percent: Math.floor(downloaded.value * 100) });
  if (status.value === "failed") return t("answer.no_python");
  const refusal = error ?? recordings.value.find(({ fault }) => fault)?.fault?.error;
  if (refusal) return say(refusal);
  if (phase === "solving") return t(summary && !summary.proven ? "player.after_search" : "answer.solving");
  if (!summary) return t("answer.stopped");
  return t("player.recording", {
    count: recordings.value.reduce((sum, { progress = 0 }) => sum + progress, 0),
  });
}

function play() {
  if (status.value === "idle") startPython(puzzleName.peek());
  togglePlaying();
}

export function Player() {
  const [at, end] = [position.value, last.value];
  const said = sentence();
  const step = steps.value.length === 1 && steps.value[0];
  const recording =
    restingTicket.value &&
    status.value === "ready" &&
    recordings.value.some(({ value, fault }) => !value && !fault);
  return (
    <section class="player" aria-label={t("player.label")}>
      {(said || hasMoreSteps.value) && (
        <div class="sentence spread">
          <p aria-live={playing.value || !end ? "off" : "polite"}>
            {said} <span class="small faint">{step && saySkipped(step)}</span>
          </p>
          {recording && (
            <Button icon={Square} onClick={stopRecording}>
              {t("answer.stop")}
            </Button>
          )}
          {hasMoreSteps.value && <Button onClick={recordTheRest}>{t("player.record_the_rest")}</Button>}
        </div>
      )}
      {step && <Queue step={step} />}
      <div class="transport">
        <IconButton
          icon={ChevronFirst}
          label={t("player.first")}
          shortcut="Shift+J"
          off={!at}
          onClick={() => seek(0)}
        />
        <IconButton
          icon={ChevronLeft}
          label={t("player.back")}
          shortcut="J"
          off={!at}
          onClick={() => seek(at - 1)}
        />
        <IconButton
          class="icon primary"
          icon={playing.value ? Pause : Play}
          label={t(playing.value ? "player.pause" : "player.play")}
          shortcut="K"
          onClick={play}
        />
        <IconButton
          icon={ChevronRight}
          label={t("player.forward")}
          shortcut="L"
          off={at === end}
          onClick={() => seek(at + 1)}
        />
        <IconButton
          icon={ChevronLast}
          label={t("player.last")}
          shortcut="Shift+L"
          off={at === end}
          onClick={() => seek(end)}
        />
      </div>
      <Scrubber />
      <select
        aria-label={t("player.speed")}
        value={speed.value}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((count) => (
          <option key={count} value={count}>
            {t("player.per_second", { count })}
          </option>
        ))}
      </select>
    </section>
  );
}
