// Bringing a new board onto the page: from a link, a file, pasted text or a generator.
import { batch, signal } from "@preact/signals";
import { run } from "../engine/python.js";
import { Fault } from "../fault.js";
import { sameBoard } from "./board.js";
import { LINK, readLink } from "./link.js";
import { dismiss, remarks, report, trouble } from "./notices.js";
import { mendText } from "./text.js";
import { applyView, mode } from "./view.js";
import { commit, histories, puzzleName, sheetOf } from "./workspace.js";

const MAX_FILE_MB = 128;

/** Set while a board is on its way. Only the newest one is waited for. */
export const opening = signal(/** @type {AbortController | null} */ (null));

/**
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
async function open(task) {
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
  } catch (error) {
    if (!mine.signal.aborted) report(error);
  } finally {
    over();
  }
}

/** @param {import("../types.js").Sheet} sheet */
export function openSheet(sheet) {
  opening.peek()?.abort();
  dismiss();
  commit(sheet);
}

/** @param {Awaited<ReturnType<typeof readLink>>} link */
export function showLink({ board, view }) {
  // On a reload the link is the board on the page, whose sheet may have other cases.
  const { present } = histories[board.puzzle].peek();
  batch(() => {
    commit(sameBoard(present.boards[present.index], board) ? present : sheetOf(board));
    applyView(view);
  });
}

/** @param {string} text */
export const openLink = (text) =>
  open(async (signal) => {
    const link = await readLink(text);
    if (!signal.aborted) showLink(link);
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
    const read = await run("read", { saved: new Uint8Array(saved), puzzle }, { signal });
    if (read.error) {
      trouble.value = { source, problem: read.error, offers: waysOn(file, read) };
      return;
    }
    commit({ boards: read.boards, index: 0, dialect: read.dialect });
    remarks.value = read.notes;
  });

/**
 * @param {Blob} file
 * @param {{error: import("../types.js").Problem, text: string | null, puzzle?: string}} read
 * @returns {import("./notices.js").Trouble["offers"]}
 */
function waysOn(file, { error, text, puzzle: meant }) {
  const others = (error.readableAs ?? []).map((puzzle) => ({
    code: "open.read_as",
    puzzle,
    act: () => openFile(file, puzzle),
  }));
  if (!text?.trim()) return others;
  const mend = () => {
    dismiss();
    puzzleName.value = meant ?? puzzleName.value;
    mode.value = "text";
    mendText(text);
  };
  return [...others, { code: "open.mend", act: mend }];
}

/**
 * @param {"generate" | "challenge"} job
 * @param {Record<string, unknown>} request
 */
export const openMade = (job, request) =>
  open(async (signal) => commit(sheetOf(await run(job, request, { signal }))));

export const newSeed = () => Math.floor(Math.random() * 1_000_000);
