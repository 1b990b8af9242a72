// How the board is being looked at. None of this is undone or saved, but a link can hold part of it.
import { batch, computed, signal } from "@preact/signals";
import { board, puzzle, puzzleName, settledBoard } from "./workspace.js";

export const MODES = /** @type {const} */ (["solve", "explain", "compare", "play", "check", "text"]);
/** @typedef {(typeof MODES)[number]} Mode */

/**
 * A setting that goes back to its default whenever `scope` changes.
 * @template T
 * @param {() => unknown} scope
 * @param {() => T} initial
 */
export function scoped(scope, initial) {
  const key = computed(scope);
  const era = computed(() => ({ key: key.value }));
  const chosen = signal(/** @type {{era: object, value: T} | null} */ (null));
  const current = computed(() => (chosen.value?.era === era.value ? chosen.value.value : initial()));
  current.subscribe(() => {}); // so that an era ends even while nothing shows the setting
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      chosen.value = { era: era.peek(), value };
    },
  };
}

export const mode = signal(/** @type {Mode} */ ("solve"));
export const stepping = computed(() => mode.value === "explain" || mode.value === "compare");

/** Null leaves the choice to Python. */
export const method = scoped(
  () => puzzleName.value,
  () => /** @type {string | null} */ (null),
);
/** May be past the end while the steps are not yet known. */
export const wantedStep = scoped(
  () => settledBoard.value,
  () => 0,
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

/** @type {import("@preact/signals").Signal<"new" | "share" | "keys" | null>} */
export const dialog = signal(null);

/** @returns {import("./link.js").LinkView} */
export function linkView() {
  if (mode.value === "solve") return {};
  if (!stepping.value) return { mode: mode.value };
  return { mode: mode.value, method: method.value ?? undefined, step: wantedStep.value };
}

/** @param {import("./link.js").LinkView} view */
export function applyView(view) {
  batch(() => {
    mode.value = MODES.find((name) => name === view.mode) ?? "solve";
    method.value = view.method ?? null;
    wantedStep.value = view.step ?? 0;
  });
}
