// Each puzzle's sheet and its history. Every change to a board comes through `commit` or `beginGesture`.
import { batch, computed, signal } from "@preact/signals";
import { about, PUZZLES } from "../puzzles/registry.js";
import { newestWithin, sameSheet } from "./board.js";
import { remembered } from "./preferences.js";

/** @import {Board, Sheet} from "../types.js" */
/** @typedef {{past: Sheet[], present: Sheet, future: Sheet[]}} History */

const UNDO_STEPS = 1000;
const UNDO_BYTES = 256 * 2 ** 20;

const names = Object.keys(PUZZLES);
export const puzzleName = remembered("puzzle", names[0], { allowed: names });
export const puzzle = computed(() => PUZZLES[puzzleName.value]);

/**
 * @param {Board} board
 * @returns {Sheet}
 */
export const sheetOf = (board) => ({ boards: [board], index: 0, dialect: about(board.puzzle).dialects[0] });

export const histories = Object.fromEntries(
  names.map((name) => {
    const present = sheetOf(Object.values(PUZZLES[name].examples)[0]);
    return [name, signal(/** @type {History} */ ({ past: [], present, future: [] }))];
  }),
);

/** The board under an unfinished gesture, which is in no history yet. */
const sketch = signal(/** @type {Board | null} */ (null));

export const history = computed(() => histories[puzzleName.value].value);
export const sheet = computed(() => history.value.present);
export const settledBoard = computed(() => sheet.value.boards[sheet.value.index]);
export const board = computed(() =>
  sketch.value?.puzzle === puzzleName.value ? sketch.value : settledBoard.value,
);

/** @param {History} next */
function setHistory(next) {
  const name = next.present.boards[0].puzzle;
  batch(() => {
    sketch.value = null;
    histories[name].value = next;
    puzzleName.value = name;
  });
}

/**
 * Makes a sheet current, and its puzzle too, as one step of undo.
 * @param {Sheet} next
 * @param {Sheet | null} [amending] if this is still the present sheet, the step that made it is extended
 */
export function commit(next, amending = null) {
  const before = histories[next.boards[0].puzzle].peek();
  const { past, present } = before;
  if (sameSheet(present, next)) {
    // The very same history, where nothing changes, is not saved again.
    setHistory(
      present.index === next.index ? before : { ...before, present: { ...present, index: next.index } },
    );
  } else if (amending === present) {
    setHistory({ past, present: next, future: [] });
  } else {
    setHistory({
      past: newestWithin([...past, present].slice(-UNDO_STEPS), UNDO_BYTES),
      present: next,
      future: [],
    });
  }
}

/**
 * Replaces the case on the page, and keeps the sheet's other cases.
 * @param {Board} next
 */
export function edit(next) {
  const current = sheet.peek();
  commit({ ...current, boards: current.boards.with(current.index, next) });
}

/** @param {number} index */
export const showCase = (index) => commit({ ...sheet.peek(), index });

/** An edit that is shown while it is made. It lapses if anything else changes the board meanwhile. */
export function beginGesture() {
  const before = sheet.peek();
  const live = () => sheet.peek() === before;
  return {
    /** @param {Board} next */
    show(next) {
      if (live()) sketch.value = next;
    },
    finish() {
      const made = sketch.peek();
      if (live() && made) edit(made);
      sketch.value = null;
    },
    cancel() {
      sketch.value = null;
    },
  };
}

export function undo() {
  const { past, present, future } = history.peek();
  const previous = past.at(-1);
  if (previous) setHistory({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function redo() {
  const { past, present, future } = history.peek();
  if (future.length) setHistory({ past: [...past, present], present: future[0], future: future.slice(1) });
}
