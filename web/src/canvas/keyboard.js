// The keyboard. A Latin letter counts as what it types, as on a German or French layout. Any other key
// counts by its place, since it types jamo while the Korean input method is on.
import { cellToward, positionOf } from "../state/board.js";
import { beginStroke, chooseInk, tools, typeInk } from "../state/editing.js";
import { ACT, askForHint, game, makeMove, takeBack, walk } from "../state/game.js";
import { announcement } from "../state/notices.js";
import { last, position, seek, togglePlaying } from "../state/playback.js";
import { scenes } from "../state/scene.js";
import { cursor, dialog, mode, stepping, toolName } from "../state/view.js";
import { board, puzzle, redo, undo } from "../state/workspace.js";
import { t } from "../words.js";
import { bringIntoView, fitCamera, zoomIn, zoomOut } from "./viewport.js";

/** @type {Record<string, readonly [number, number]>} */
const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, string>} */
const SYMBOLS = { "?": "Slash", "+": "Equal" };

/** The stroke that the keyboard has begun. One made with Shift ends when Shift is let go. */
let open = /** @type {{stroke: import("../state/editing.js").Stroke, shifted: boolean} | null} */ (null);

/** @param {KeyboardEvent} event */
function codeOf({ code, key }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return SYMBOLS[key] ?? code.replace(/^Numpad(\d)$/, "Digit$1").replace("NumpadEnter", "Enter");
}

function describeCursor() {
  const [scene, cell] = [scenes.peek()[0], cursor.value];
  if (cell === null) return;
  const what = puzzle.peek().describe(scene, cell);
  announcement.value = t("board.cell", { ...positionOf(scene.board, cell), what });
}

export function finishStroke() {
  open?.stroke.finish();
  open = null;
}

/**
 * @param {number | null} cell
 * @param {boolean} paints
 */
function moveCursor(cell, paints) {
  if (paints && !open && cursor.value !== null) {
    const stroke = beginStroke(cursor.value);
    open = stroke && { stroke, shifted: true };
  }
  cursor.value = cell ?? cursor.value;
  if (cursor.value === null) return;
  open?.stroke.to(cursor.value);
  bringIntoView(cursor.value);
}

/** @param {string} [tool] */
function useTool(tool) {
  cursor.value ??= 0;
  const stroke = open ? null : beginStroke(cursor.value, tool);
  if (stroke?.spans) open = { stroke, shifted: false };
  else if (stroke) stroke.finish();
  else finishStroke();
}

/**
 * @param {KeyboardEvent} event
 * @returns {number | null | undefined} the cell that the key leads to; undefined if it is no such key
 */
function destination(event) {
  const [shown, cell, code] = [board.peek(), cursor.value, codeOf(event)];
  const { row, column } = positionOf(shown, cell ?? 0);
  /** @type {Record<string, readonly [number, number]>} */
  const ways = {
    ...WAYS,
    Home: [0, 1 - column],
    End: [0, shown.width - column],
    PageUp: [Math.max(-10, 1 - row), 0],
    PageDown: [Math.min(10, shown.height - row), 0],
  };
  if (!(code in ways)) return undefined;
  return cell === null ? 0 : cellToward(shown, cell, ways[code]);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used
 */
function gameKey(event) {
  const [code, target] = [codeOf(event), destination(event)];
  const walks = game.value.position?.walker != null;
  if (walks && code in WAYS) walk(WAYS[code]);
  else if (!walks && target !== undefined) {
    moveCursor(target, false);
    describeCursor();
  } else if (code === "Space" && !walks) makeMove(cursor.value ?? 0);
  else if (code === "Enter" || code === "Space") makeMove(ACT);
  else if (code === "Backspace") takeBack();
  else return false;
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used
 */
function editorKey(event) {
  const [code, target] = [codeOf(event), destination(event)];
  const ink = puzzle.peek().inks.find(({ keys }) => keys.includes(code));
  if (target !== undefined) moveCursor(target, event.shiftKey);
  else if (code === "Enter" || code === "Space") useTool();
  else if (code === "Delete" || code === "Backspace") useTool("eraser");
  else if (code === "Escape") {
    if (open) open.stroke.cancel();
    else cursor.value = null;
    open = null;
  } else if (ink && puzzle.peek().typed && !stepping.peek() && cursor.value !== null) {
    finishStroke();
    chooseInk(ink.letter);
    typeInk(ink.letter);
  } else return false;
  describeCursor();
  if (open && !open.shifted) announcement.value += ` ${t("board.stroke_open")}`;
  return true;
}

/**
 * Keys while the board has the focus.
 * @param {KeyboardEvent} event
 */
export function onBoardKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (mode.peek() === "play" ? gameKey(event) : editorKey(event)) event.preventDefault();
}

/** @param {KeyboardEvent} event */
export function onBoardKeyUp(event) {
  if (open?.shifted && !event.shiftKey) finishStroke();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function shortcut(event) {
  const [code, inGame] = [codeOf(event), mode.peek() === "play"];
  if (event.ctrlKey || event.metaKey) {
    if (code === "KeyZ" && !event.shiftKey) return inGame ? takeBack : undo;
    return !inGame && (code === "KeyZ" || code === "KeyY") ? redo : undefined;
  }
  if (code === "Slash" && event.shiftKey) return () => (dialog.value = "keys");
  /** @type {Record<string, () => unknown>} */
  const actions = {
    Equal: zoomIn,
    Minus: zoomOut,
    NumpadSubtract: zoomOut,
    KeyC: fitCamera,
  };
  const ownsArrows = event.target instanceof Element && event.target.matches("[role=tab], input");
  if (inGame && code in WAYS && !ownsArrows) return () => gameKey(event);
  if (inGame) return { ...actions, KeyH: askForHint }[code];
  for (const tool of tools.peek()) actions[tool.key] = () => (toolName.value = tool.name);
  for (const { keys, letter } of puzzle.peek().inks)
    for (const key of keys) actions[key] = () => chooseInk(letter);
  if (stepping.peek()) {
    actions.KeyK = togglePlaying;
    // What a presenter's remote control sends.
    actions.PageUp = () => seek(position.peek() - 1);
    actions.PageDown = () => seek(position.peek() + 1);
    if (!ownsArrows) Object.assign(actions, { ArrowLeft: actions.PageUp, ArrowRight: actions.PageDown });
    if (event.target === document.body) actions.Space = togglePlaying;
    actions.KeyJ = () => seek(event.shiftKey ? 0 : position.peek() - 1);
    actions.KeyL = () => seek(event.shiftKey ? last.peek() : position.peek() + 1);
  }
  return actions[code];
}

/**
 * Whether an event belongs to a field that text is being typed into.
 * @param {Event} event
 */
export function isTyping(event) {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  return (
    target.isContentEditable ||
    target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])")
  );
}

/**
 * Keys anywhere on the page.
 * @param {KeyboardEvent} event
 */
export function onPageKey(event) {
  if (event.defaultPrevented || event.altKey || dialog.peek()) return;
  // In the board's own fields, Ctrl+Z is meant for the board.
  const inField = event.target instanceof Element && event.target.matches("select, [type=number]");
  if (inField ? !event.ctrlKey && !event.metaKey : isTyping(event)) return;
  const action = shortcut(event);
  if (!action) return;
  event.preventDefault();
  finishStroke();
  action();
}
