// The one piece of work on the visitor's program that is under way, and the engine that it needs.
import { computed, signal } from "@preact/signals";
import { whenReady } from "../../engine/python.js";
import { bytesLacking } from "../../engine/runners/index.js";
import { puzzleName } from "../../session/workspace.js";
import { dismiss, report } from "../../ui/notices.js";
import { withEngine } from "./engines.js";
import { LANGUAGES } from "./languages.js";

/**
 * @typedef {{stage: import("../../types.js").Note, done?: number}} Progress
 * @typedef {{signal: AbortSignal, tell: (progress: Progress) => void}} Task
 */

const PREPARING = { stage: { code: "code.preparing", values: {} } };

export const checking = signal(
  /** @type {(Progress & {puzzle: string, stop: AbortController}) | null} */ (null),
);
/** The work that is under way, if it is for the puzzle on the page. */
export const busy = computed(() => (checking.value?.puzzle === puzzleName.value ? checking.value : null));
/** The puzzle whose last work was stopped. */
export const stoppedOn = signal(/** @type {string | null} */ (null));

export function stopChecking() {
  stoppedOn.value = checking.peek()?.puzzle ?? null;
  checking.peek()?.stop.abort();
}

/**
 * Stops any other work, and waits for Python.
 * @param {(task: Task) => Promise<void>} work
 */
export async function carryOut(work) {
  const [stop, puzzle] = [new AbortController(), puzzleName.peek()];
  const { signal } = stop;
  stopChecking();
  dismiss();
  if (stoppedOn.peek() === puzzle) stoppedOn.value = null;
  const tell = (/** @type {Progress} */ progress) => {
    if (!signal.aborted) checking.value = { ...progress, puzzle, stop };
  };
  tell(PREPARING);
  signal.addEventListener("abort", () => (checking.value = null));
  try {
    await whenReady(signal, [puzzle, "check"]);
    await work({ signal, tell });
  } catch (error) {
    if (!signal.aborted) report(error);
  } finally {
    stop.abort();
  }
}

/** @param {number} bytes */
export const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/**
 * Lends a language's engine, and tells how its download goes.
 * @template T
 * @param {import("./languages.js").Language} language
 * @param {Task} task
 * @param {(engine: import("../../engine/runners/contract.js").Engine) => Promise<T>} use
 */
export async function withRunner(language, { signal, tell }, use) {
  const size = await bytesLacking(language);
  /** @param {number} bytes */
  function onDownload(bytes) {
    const values = { language: LANGUAGES[language].title, done: megabytes(bytes), size: megabytes(size) };
    tell(bytes < size ? { stage: { code: "code.downloading", values }, done: bytes / size } : PREPARING);
  }
  signal.throwIfAborted();
  return withEngine(language, { signal, onDownload }, use);
}
