import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { finishStroke, onBoardKey, onBoardKeyUp } from "../canvas/keyboard.js";
import { leavesSwipesToPage, listenToPointers } from "../canvas/pointer.js";
import { fitCamera, zoomIn, zoomOut } from "../canvas/viewport.js";
import { oneColumn } from "../state/preferences.js";
import { cursor, mode, stepping, toolName } from "../state/view.js";
import { board, puzzleName } from "../state/workspace.js";
import { t } from "../words.js";
import { Boards } from "./Boards.jsx";
import { IconButton } from "./controls.jsx";
import { GameBar } from "./GameBar.jsx";
import { Legend } from "./Legend.jsx";
import { Player } from "./Player.jsx";
import { Selection } from "./Story.jsx";
import { BoardBar, Tools } from "./Tools.jsx";

/** @param {{currentTarget: HTMLCanvasElement}} event */
function onFocus({ currentTarget }) {
  if (currentTarget.matches(":focus-visible") && mode.value !== "play") cursor.value ??= 0;
}

function Board() {
  const { width, height } = board.value;
  return (
    <Boards
      listen={listenToPointers}
      tabIndex={0}
      role="application"
      aria-label={t("board.label", { puzzle: t(`${puzzleName.value}.name`), width, height })}
      data-tool={mode.value === "play" ? "select" : toolName.value}
      data-scrolls={leavesSwipesToPage.value || undefined}
      onKeyDown={onBoardKey}
      onKeyUp={onBoardKeyUp}
      onFocus={onFocus}
      onBlur={finishStroke}
    />
  );
}

export function Stage() {
  const editing = mode.value !== "play";
  return (
    <section class="stage" aria-label={t("board.region")}>
      <Board />
      {editing && !stepping.value && oneColumn.value && (
        <div class="selection">
          <Selection />
        </div>
      )}
      {editing && <Tools />}
      {editing && <BoardBar />}
      <div class="under">
        <Legend />
        <div class="zoom">
          <IconButton icon={ZoomOut} label={t("board.zoom_out")} shortcut="−" onClick={zoomOut} />
          <IconButton icon={ZoomIn} label={t("board.zoom_in")} shortcut="+" onClick={zoomIn} />
          <IconButton icon={Maximize} label={t("board.fit")} shortcut="C" onClick={fitCamera} />
        </div>
      </div>
      {stepping.value && <Player />}
      {!editing && <GameBar />}
    </section>
  );
}
