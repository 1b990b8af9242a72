// Bringing other work onto the page: another puzzle, a link, saved work or a generator's board.
import { batch, signal } from "@preact/signals";
import { run, whenReady } from "../engine/python.js";
import { sameBoard } from "../model/board.js";
import { Fault } from "../model/fault.js";
import { boardOf, sheetOf } from "../model/history.js";
import { readLink } from "../model/link.js";
import { isBoard } from "../puzzles/registry.js";
import { dismiss, report } from "../ui/notices.js";
import { loadWords } from "../words/loading.js";
import { navigate } from "./address.js";
import { bringBack, takeUp } from "./autosave.js";
import { showReadingNotes } from "./reading-notes.js";
import { applyView, mode } from "./view.js";
import { begin, histories, left, puzzleName, setHidden, setHistory } from "./workspace.js";

/** Set while a board is on its way. Only the newest one is waited for. */
export const opening = signal(/** @type {AbortController | null} */ (null));

/**
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @returns {Promise<boolean>} false if it failed
 */
export async function open(task) {
  const mine = new AbortController();
  opening.peek()?.abort();
  opening.value = mine;
  const over = () => {
    if (opening.peek() === mine) opening.value = null;
  };
  mine.signal.addEventListener("abort", over);
  dismiss();
  try {
    await task(mine.signal);
    return true;
  } catch (error) {
    if (!mine.signal.aborted) report(error);
    return mine.signal.aborted;
  } finally {
    over();
  }
}

/**
 * What a puzzle needs before it comes onto the page: its saved work, and its words.
 * @param {string} puzzle
 */
export const loadPuzzle = (puzzle) => Promise.all([bringBack(puzzle), loadWords(puzzle)]);

/**
 * Makes a change to a puzzle once it is loaded, as a new entry of the browser's history.
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @param {() => void} change
 */
export async function goTo(puzzle, signal, change) {
  await loadPuzzle(puzzle);
  signal.throwIfAborted();
  navigate(change);
}

/** @param {string} name */
export const openPuzzle = (name) => open((signal) => goTo(name, signal, () => (puzzleName.value = name)));

/**
 * A board that arrives during play is a challenge.
 * @param {import("../types.js").Sheet} sheet
 */
export function showSheet(sheet) {
  begin(sheet);
  setHidden(mode.peek() === "play");
}

/**
 * @param {import("../types.js").Sheet} sheet of the puzzle on the page
 */
export function openSheet(sheet) {
  opening.peek()?.abort();
  dismiss();
  navigate(() => showSheet(sheet));
}

/** @param {string} key of saved work on the puzzle on the page */
export const openSaved = (key) =>
  open(async (signal) => {
    const work = left.get(key) ?? (await takeUp(key).catch(() => null))?.history;
    if (!work) throw new Fault({ code: "new.gone", values: {} });
    await goTo(puzzleName.peek(), signal, () => setHistory(work));
  });

/** @param {Awaited<ReturnType<typeof readLink>>} link */
export function showLink({ board, view }) {
  // On a reload the link is the board on the page, whose sheet may have other cases.
  const work = histories[board.puzzle].peek();
  batch(() => {
    begin(sameBoard(boardOf(work), board) ? work.present : sheetOf(board, view.dialect));
    applyView(view);
  });
}

/** @param {string} text */
export const openLink = (text) =>
  open(async (signal) => {
    const link = await readLink(text, isBoard);
    await goTo(link.board.puzzle, signal, () => showLink(link));
  });

/**
 * @template {"generate" | "challenge"} Name
 * @param {Name} job
 * @param {import("../engine/jobs.js").Jobs[Name]["request"]} request
 * @param {import("../types.js").Note[]} [notes] to show with the board
 */
export const openMade = (job, request, notes = []) =>
  open(async (signal) => {
    await whenReady(signal);
    const board = await run(job, request, { signal });
    await goTo(board.puzzle, signal, () => {
      showSheet(sheetOf(board));
      showReadingNotes({ notes });
    });
  });

export const newSeed = () => Math.floor(Math.random() * 1_000_000);
