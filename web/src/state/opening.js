// Bringing other work onto the page: another puzzle, a link, a file, pasted text or a generator's board.
import { batch, signal } from "@preact/signals";
import { run, whenReady } from "../engine/python.js";
import { Fault } from "../fault.js";
import { navigate } from "./address.js";
import { sameBoard } from "./board.js";
import { LINK, readLink, readView } from "./link.js";
import { dismiss, report, trouble } from "./notices.js";
import { remark } from "./remarks.js";
import { bringBack, takeUp } from "./saved.js";
import { mendText } from "./text.js";
import { applyView, mode } from "./view.js";
import { begin, boardOf, histories, left, puzzleName, setHidden, setHistory, sheetOf } from "./workspace.js";

const MAX_FILE_MB = 128;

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
 * Makes a change to a puzzle once its saved work is back, as a new entry of the browser's history.
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @param {() => void} change
 */
async function goTo(puzzle, signal, change) {
  await bringBack(puzzle);
  signal.throwIfAborted();
  navigate(change);
}

/** @param {string} name */
export const openPuzzle = (name) => open((signal) => goTo(name, signal, () => (puzzleName.value = name)));

/**
 * A board that arrives during play is a challenge.
 * @param {import("../types.js").Sheet} sheet
 */
function showSheet(sheet) {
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
const openLink = (text) =>
  open(async (signal) => {
    const link = await readLink(text);
    await goTo(link.board.puzzle, signal, () => showLink(link));
  });

/** @param {string} text */
export const openText = (text) => (LINK.test(text) ? openLink(text) : openFile(new Blob([text])));

/**
 * @param {Blob} file
 * @param {string | null} [puzzle]
 */
export const openFile = (file, puzzle = null) =>
  open(async (signal) => {
    const source = file instanceof File ? file.name : undefined;
    if (file.size > MAX_FILE_MB * 2 ** 20) {
      trouble.value = { source, problem: { code: "error.file_too_large", values: { limit: MAX_FILE_MB } } };
      return;
    }
    const saved = await file.arrayBuffer().catch(() => {
      throw new Fault({ code: "page.unreadable_file", values: { name: source ?? "" } });
    });
    await whenReady(signal);
    /** @type {import("../types.js").Read} */
    const read = await run("read", { saved: new Uint8Array(saved), puzzle }, { signal });
    if ("error" in read) {
      const offers = [...waysToRead(file, read.error.readableAs), ...waysToMend(read)];
      trouble.value = { source, problem: read.error, offers };
      return;
    }
    const [{ puzzle: name }] = read.boards;
    await goTo(name, signal, () => {
      showSheet({ boards: read.boards, index: 0, dialect: read.dialect });
      if (read.link) applyView(readView(read.link, name));
      remark({ ...read, offers: waysToRead(file, read.readableAs) });
    });
  });

/**
 * @param {Blob} file
 * @param {string[]} [puzzles]
 * @returns {import("./notices.js").Offer[]}
 */
const waysToRead = (file, puzzles = []) =>
  puzzles.map((puzzle) => ({ code: "open.read_as", puzzle, act: () => openFile(file, puzzle) }));

/**
 * @param {import("../types.js").Unread} read
 * @returns {import("./notices.js").Offer[]}
 */
function waysToMend({ text, puzzle }) {
  if (!text?.trim()) return [];
  const name = puzzle ?? puzzleName.peek();
  const mend = () => {
    puzzleName.value = name;
    mode.value = "text";
    mendText(text);
  };
  return [{ code: "open.mend", act: () => open((signal) => goTo(name, signal, mend)) }];
}

/**
 * @param {"generate" | "challenge"} job
 * @param {Record<string, unknown>} request
 * @param {import("../types.js").Note[]} [notes] to show with the board
 */
export const openMade = (job, request, notes = []) =>
  open(async (signal) => {
    await whenReady(signal);
    const board = await run(job, request, { signal });
    await goTo(board.puzzle, signal, () => {
      showSheet(sheetOf(board));
      remark({ notes });
    });
  });

export const newSeed = () => Math.floor(Math.random() * 1_000_000);
