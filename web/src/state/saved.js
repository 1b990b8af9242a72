// The page's work goes to the shelf at each change, and comes back from it when its puzzle is first wanted.
import { batch, computed, effect, signal } from "@preact/signals";
import { reportOn, restoreReport } from "./checking.js";
import { progressOn, restoreGame } from "./game.js";
import { noteSaving } from "./preferences.js";
import * as shelf from "./shelf.js";
import { histories, newKey, puzzleName } from "./workspace.js";

/** @import {History} from "./workspace.js" */
/** @import {Saved} from "./shelf.js" */

/** Storage that takes longer is not waited for, but what it brings is still used. */
const PATIENCE_MS = 2000;

/** Whether there are changes that are not yet in storage. */
export const unsaved = signal(false);
/** Whether a saved board was passed over as damaged. */
export const foundDamage = signal(false);

const overdue = signal(/** @type {History[]} */ ([]));
/** Whether the board on the page only stands in for a saved one that is still being read. */
export const standingIn = computed(() => overdue.value.includes(histories[puzzleName.value].value));

/** The key of each puzzle's work in this tab, as far as that is known. A reload hands these on. */
export const ownKeys = signal(/** @type {Record<string, string>} */ ({}));

const queue = /** @type {Map<string, Saved>} */ (new Map());
const written = /** @type {Set<string>} */ (new Set());
const bringing = /** @type {Map<string, Promise<void>>} */ (new Map());
let restoring = false;

/** @param {Saved} saved */
async function save(saved) {
  queue.set(saved.history.key, saved);
  if (unsaved.peek()) return;
  unsaved.value = true;
  for (const [key, next] of queue) {
    queue.delete(key);
    const [name] = key.split("/");
    try {
      if (!written.has(key)) shelf.claim(key);
      await shelf.write(next);
      noteSaving(name, true);
      if (!written.has(key)) shelf.removeOldUndrawn(name).catch(() => {});
      written.add(key);
    } catch {
      noteSaving(name, false);
    }
  }
  unsaved.value = false;
}

/** From now on, saves each change. */
export function keepSaving() {
  for (const [name, work] of Object.entries(histories)) {
    /** @type {unknown[] | undefined} */
    let last;
    effect(() => {
      const history = work.value;
      const [game, check] = [progressOn(history.present.boards[history.present.index]), reportOn(name)];
      const now = [history, game?.moves, game?.slips, check];
      const changed = last?.some((part, at) => part !== now[at]);
      last = now;
      if (!changed) return;
      ownKeys.value = { ...ownKeys.peek(), [name]: history.key };
      if (!restoring) save({ history, time: Date.now(), game, check });
    });
  }
}

/**
 * Saved work, with its game, for this tab to go on with. If another tab has it, this one gets a copy.
 * @param {Saved} saved
 * @returns {Promise<History>}
 */
export async function takeUp({ history, game }) {
  const { boards, index } = history.present;
  restoreGame(boards[index], game);
  if (written.has(history.key) || (await shelf.claim(history.key))) return history;
  return { ...history, key: newKey(boards[0].puzzle), drawn: false };
}

/** @param {string} key */
export async function load(key) {
  const saved = await shelf.read(key);
  if (saved !== "damaged") return saved;
  foundDamage.value = true;
  return null;
}

/** @param {string} name */
async function loadNewest(name) {
  for (const { key } of await shelf.cardsOf(name)) {
    const saved = await load(key);
    if (saved) return saved;
  }
  return null;
}

/**
 * @param {string} name
 * @param {History} example what the saved work replaces, unless the visitor has moved on from it
 */
async function restore(name, example) {
  const own = ownKeys.peek()[name];
  const saved = await (own ? load(own) : loadNewest(name));
  const history = saved && (await takeUp(saved));
  if (histories[name].peek() !== example) return;
  ownKeys.value = { ...ownKeys.peek(), [name]: example.key };
  if (!saved || !history) return;
  restoring = true;
  batch(() => {
    histories[name].value = history;
    if (own) restoreReport(name, saved.check);
  });
  restoring = false;
  if (history === saved.history) return;
  // A copy that stays on the page is saved as just older than its original, so that a reload finds it unchanged.
  setTimeout(() => histories[name].peek() === history && save({ ...saved, history, time: saved.time - 1 }));
}

/**
 * Brings back this tab's own work on a puzzle or, in a new tab, the newest. Only the first call does anything.
 * @param {string} name
 */
export function bringBack(name) {
  const example = histories[name].peek();
  const brought =
    bringing.get(name) ??
    new Promise((done) => {
      const timer = setTimeout(() => {
        overdue.value = [...overdue.peek(), example];
        done();
      }, PATIENCE_MS);
      restore(name, example)
        .catch(() => {}) // blocked storage holds nothing, and the first save will say so
        .then(() => {
          clearTimeout(timer);
          overdue.value = overdue.peek().filter((other) => other !== example);
          done();
        });
    });
  bringing.set(name, brought);
  return brought;
}
