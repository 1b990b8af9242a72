// Boards in IndexedDB. Each visit writes records of its own, so two tabs never overwrite each other.
import { effect, signal } from "@preact/signals";
import { createStore, delMany, entries, set } from "idb-keyval";
import { about, isBoard, PUZZLES } from "../puzzles/registry.js";
import { newestWithin, sameBoard } from "./board.js";
import { noteSaving } from "./preferences.js";
import { histories } from "./workspace.js";

/** @import {Board, Sheet} from "../types.js" */
/** @typedef {{version: number, time: number, present: Sheet, past: Sheet[]}} Saved */

const VERSION = 1;
const KEPT_VISITS = 12;
const KEPT_STEPS = 50;
const KEPT_BYTES = 4 * 2 ** 20;
const PATIENCE_MS = 2000;

const visit = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
const store = () => (opened ??= createStore("pysolvers", "boards"));

/** How many puzzles have changes that are not yet in storage. */
export const unsaved = signal(0);

/**
 * @param {any} sheet
 * @param {string} name
 * @returns {sheet is Sheet}
 */
function isSheet(sheet, name) {
  if (!Array.isArray(sheet?.boards) || !sheet.boards[sheet.index]) return false;
  const isOwn = (/** @type {any} */ board) => isBoard(board) && board.puzzle === name;
  return sheet.boards.every(isOwn) && about(name).dialects.includes(sheet.dialect);
}

/** This version's records, the newest first. Those of other versions are left as they are. */
async function records() {
  /** @type {[string, Saved][]} */
  const all = await entries(store());
  return all
    .map(([key, saved]) => ({ key, name: String(key).split("/")[0], saved }))
    .filter(
      ({ name, saved }) => saved?.version === VERSION && name in PUZZLES && isSheet(saved.present, name),
    )
    .sort((a, b) => b.saved.time - a.saved.time);
}

/** All the records; or none, where storage is blocked or does not answer. */
export function loadSaved() {
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([records(), timeout]).catch(() => []);
}

/**
 * What other tabs and earlier visits left on the page.
 * @param {string} puzzle
 */
export async function savedElsewhere(puzzle) {
  const found = await loadSaved();
  return found.filter(({ key, name }) => name === puzzle && !key.endsWith(visit)).map(({ saved }) => saved);
}

/**
 * Brings back each puzzle's newest sheet; or, on a reload, the one that holds the address's board.
 * @param {Awaited<ReturnType<typeof records>>} found
 * @param {Board | undefined} linked
 */
export function restore(found, linked) {
  for (const name of Object.keys(PUZZLES)) {
    const own = found.filter((record) => record.name === name);
    const reloaded = own.find(
      ({ saved: { present } }) => linked && sameBoard(present.boards[present.index], linked),
    );
    const chosen = reloaded ?? own[0];
    if (!chosen) continue;
    const past = [chosen.saved.past].flat().filter((sheet) => isSheet(sheet, name));
    histories[name].value = { past, present: chosen.saved.present, future: [] };
    const oldest = own.slice(KEPT_VISITS).filter((record) => record !== chosen);
    delMany(
      oldest.map(({ key }) => key),
      store(),
    ).catch(() => {});
  }
}

/** From now on, saves each change. */
export function keepSaving() {
  for (const [name, history] of Object.entries(histories)) {
    let written = history.peek();
    let writing = false;
    const write = async () => {
      writing = true;
      unsaved.value += 1;
      while (written !== history.peek()) {
        written = history.peek();
        const past = newestWithin(written.past.slice(-KEPT_STEPS), KEPT_BYTES);
        try {
          await set(
            `${name}/${visit}`,
            { version: VERSION, time: Date.now(), present: written.present, past },
            store(),
          );
          noteSaving(name, true);
        } catch {
          noteSaving(name, false);
        }
      }
      writing = false;
      unsaved.value -= 1;
    };
    effect(() => {
      if (history.value !== written) queueMicrotask(() => writing || write());
    });
  }
}
