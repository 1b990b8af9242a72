import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import { ACT, askForHint, game, makeMove, restart, takeBack } from "../state/game.js";
import { puzzle } from "../state/workspace.js";
import { say, t } from "../words.js";
import { Button, IconButton } from "./controls.jsx";

export function GameBar() {
  const { position, moves, hint } = game.value;
  const notes = hint ? [hint.note] : (position?.notes ?? []);
  return (
    <section class="player game" aria-label={t("mode.play")}>
      <div class="sentence" role="status">
        <b class={position?.done ? "won" : ""}>{position && say(position.status)}</b>
        <p>
          {notes[0] && say(notes[0])} {notes.length > 1 && t("page.and_more", { count: notes.length - 1 })}
        </p>
      </div>
      <div class="transport">
        {puzzle.value.acts && (
          <Button class="primary" aria-disabled={!position || position.done} onClick={() => makeMove(ACT)}>
            {t(`${puzzle.value.name}.act`)}
          </Button>
        )}
        <Button icon={Lightbulb} aria-disabled={!position} onClick={askForHint}>
          {t("play.hint")}
        </Button>
        <IconButton
          icon={Undo2}
          label={t("play.take_back")}
          shortcut="Ctrl+Z"
          off={!moves.length}
          onClick={takeBack}
        />
        <IconButton icon={RotateCcw} label={t("play.restart")} off={!moves.length} onClick={restart} />
      </div>
    </section>
  );
}
