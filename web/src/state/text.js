// The sheet as a judge's text, in step with the board both ways.
import { computed, effect, signal, untracked } from "@preact/signals";
import { ask } from "../engine/ask.js";
import { run } from "../engine/python.js";
import { PUZZLES } from "../puzzles/registry.js";
import { remembered } from "./preferences.js";
import { mode } from "./view.js";
import { commit, puzzleName, sheet } from "./workspace.js";

/** @import {Sheet} from "../types.js" */

const MAX_SHOWN_BYTES = 2_000_000;

/** Typed text that is not a board yet. It stays, even across a reload, until it is mended or discarded. */
const unreadBy = Object.fromEntries(
  Object.keys(PUZZLES).map((name) => [
    name,
    remembered(`text.${name}`, /** @type {string} */ (""), { storage: "sessionStorage" }),
  ]),
);
const unread = () => unreadBy[puzzleName.value];
/** Typed text that became this sheet. It is shown as typed until the sheet changes some other way. */
const typed = signal(
  /** @type {{text: string, sheet: Sheet, notes: import("../types.js").Note[]} | null} */ (null),
);
/** Unread text begins with one of these. It is set aside when the board changes some other way. */
const [PENDING, SET_ASIDE] = [">", "<"];

const pending = computed(() => (unread().value[0] === PENDING ? unread().value.slice(1) : null));
export const setAside = computed(() => (unread().value[0] === SET_ASIDE ? unread().value.slice(1) : null));
const asTyped = computed(
  () => pending.value ?? (typed.value?.sheet === sheet.value ? typed.value.text : null),
);

export const tooLargeToShow = computed(
  () => sheet.value.boards.reduce((size, board) => size + board.body.length, 0) > MAX_SHOWN_BYTES,
);

/** @param {Sheet} written */
export async function writeSheet({ boards, dialect }) {
  return new TextDecoder().decode(await run("write", { boards, dialect }));
}

/** @type {import("@preact/signals").ReadonlySignal<import("../engine/ask.js").Reply<Uint8Array>>} */
const written = ask("write", () => {
  if (mode.value !== "text" || asTyped.value !== null || tooLargeToShow.value) return null;
  return { boards: sheet.value.boards, dialect: sheet.value.dialect };
});

/** What the editor should hold; null while Python is writing it. */
export const text = computed(
  () => asTyped.value ?? (written.value.value ? new TextDecoder().decode(written.value.value) : null),
);

const reading = ask("read", () => {
  if (pending.value === null) return null;
  return { saved: new TextEncoder().encode(pending.value), puzzle: puzzleName.value };
});

/** @type {import("@preact/signals").ReadonlySignal<import("../types.js").Problem | null>} */
export const textProblem = computed(() => /** @type {any} */ (reading.value.value)?.error ?? null);
export const textNotes = computed(() => (typed.value?.sheet === sheet.value ? typed.value.notes : []));

/** A run of typing is one step of undo. */
let amending = /** @type {Sheet | null} */ (null);

effect(() => {
  const read = /** @type {any} */ (reading.value.value);
  if (!read?.boards) return;
  untracked(() => {
    const index = Math.min(sheet.value.index, read.boards.length - 1);
    const before = sheet.value;
    // A text without its header, as every text is at its first letter, says nothing of the dialect.
    const headless = read.notes.some((/** @type {{code: string}} */ note) => note.code === "note.no_header");
    commit({ boards: read.boards, index, dialect: headless ? before.dialect : read.dialect }, amending);
    if (sheet.value !== before) amending = sheet.value;
    typed.value = { text: pending.value ?? "", sheet: sheet.value, notes: read.notes };
    unread().value = "";
  });
});

/** @param {string} next */
export function mendText(next) {
  unread().value = PENDING + next;
}

/** From now on the newest edit wins, over typed text too. */
export function keepTextCurrent() {
  /** @type {Record<string, Sheet | undefined>} */
  const typedOver = {};
  effect(() => {
    const name = puzzleName.value;
    typedOver[name] = pending.value === null ? undefined : (typedOver[name] ?? sheet.value);
    if (typedOver[name] && typedOver[name] !== sheet.value) unread().value = SET_ASIDE + pending.value;
  });
}

export function endTyping() {
  amending = null;
}

export function discardText() {
  unread().value = "";
  typed.value = null;
}
