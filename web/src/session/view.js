// How the board is being looked at. None of this is undone, but a link can hold part of it.
import { batch, computed, effect, signal } from "@preact/signals";
import { about } from "../model/catalogue.js";
import { MODES } from "../model/link.js";
import { scoped } from "../model/scoped.js";
import { board, commit, history, puzzle, puzzleName, setHidden, settledBoard, sheet } from "./workspace.js";

/** @typedef {import("../model/link.js").Mode} Mode */

/** Those that the puzzle on the page has. */
export const modes = computed(() => {
  const { act, methods } = about(puzzleName.value);
  return MODES.filter((name) => (name === "play" ? act : name !== "compare" || methods.length > 1));
});
const wantedMode = signal(/** @type {Mode} */ ("solve"));
export const mode = computed(() => {
  if (modes.value.includes(wantedMode.value)) return wantedMode.value;
  return wantedMode.value === "compare" ? "explain" : "solve";
});
export const stepping = computed(() => mode.value === "explain" || mode.value === "compare");
/** Whether nothing on the page may give the answer away. */
export const concealed = computed(() => mode.value === "play" || history.value.hidden);

/** @type {Mode[]} */
const REVEALING = ["solve", "explain", "compare"];

/**
 * To choose a mode that shows the answer is to ask for it.
 * @param {Mode} name
 */
export function chooseMode(name) {
  batch(() => {
    if (REVEALING.includes(name)) setHidden(false);
    wantedMode.value = name;
  });
}

/** From now on, an unfinished game that comes back onto the page comes back as a game. */
export function keepGamesHidden() {
  effect(() => {
    if (history.value.hidden && REVEALING.includes(mode.value)) wantedMode.value = "play";
  });
}

/** Null leaves the choice to Python. */
export const method = scoped(
  () => puzzleName.value,
  () => /** @type {string | null} */ (null),
);
/** As a wanted step: the last that there is. */
export const THE_END = 999_999_999;
/** May be past the end while the steps are not yet known. */
export const wantedStep = scoped(
  () => settledBoard.value,
  () => 0,
);
/** What the link to this board said of a program on it. */
export const claim = scoped(
  () => settledBoard.value,
  () => /** @type {import("../model/link.js").Claim} */ ({}),
);
export const cursor = scoped(
  () => `${puzzleName.value} ${board.value.width} ${board.value.height}`,
  () => /** @type {number | null} */ (null),
);
export const toolName = scoped(
  () => `${puzzleName.value} ${stepping.value}`,
  () => (stepping.value ? "select" : puzzle.value.tools[0].name),
);
export const ink = scoped(
  () => puzzleName.value,
  () => puzzle.value.defaultInk ?? "",
);

/** @returns {import("../model/link.js").LinkView} */
export function linkView() {
  const { dialect, set, index } = sheet.value;
  return {
    board: set && index ? index + 1 : undefined,
    mode: mode.value === "solve" ? undefined : mode.value,
    ...(stepping.value && { method: method.value ?? undefined, step: wantedStep.value }),
    dialect: dialect === about(puzzleName.value).dialects[0] ? undefined : dialect,
    answer: history.value.hidden && mode.value !== "play" ? "hidden" : undefined,
    ...claim.value,
  };
}

/** @param {import("../model/link.js").LinkView} view */
export const isChallenge = (view) => view.mode === "play" || view.answer === "hidden";

/** @param {import("../model/link.js").LinkView} view */
export function applyView(view) {
  batch(() => {
    if (view.dialect) commit({ ...sheet.peek(), dialect: view.dialect });
    setHidden(isChallenge(view));
    wantedMode.value = view.mode ?? "solve";
    method.value = view.method ?? null;
    wantedStep.value = view.step ?? 0;
    const { lang, code, yours, verdict } = view;
    claim.value = verdict ? { lang, code, yours, verdict } : {};
  });
}
