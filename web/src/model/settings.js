// Small settings that outlive a visit.
import { batch, computed, signal } from "@preact/signals";
import { lazy } from "./lazy.js";

/** All of one owner's GitHub Pages sites share their storage, so keys carry the product's name. */
const PREFIX = "pysolvers.";
let writable = false;

/** Called by the full page. An embed never does, and so leaves the visitor's storage alone. */
export function allowWriting() {
  writable = true;
}

/** The names under which the last try to save failed. */
export const unsavable = signal(/** @type {string[]} */ ([]));
export const storageFailed = computed(() => unsavable.value.length > 0);

/**
 * Notes whether the last try to save something worked.
 * @param {string} name
 * @param {boolean} worked
 */
export function noteSaving(name, worked) {
  unsavable.value = [...unsavable.peek().filter((other) => other !== name), ...(worked ? [] : [name])];
}

/**
 * @typedef {object} Keeping
 * @property {"localStorage" | "sessionStorage"} [storage]
 * @property {boolean} [shared] keeps all tabs on one value, so that none overwrites what another has written
 */

/**
 * A string that is read from storage when it is first used, and kept there from when it is first changed.
 * @template {string} T
 * @param {string} name
 * @param {T | (() => T)} initial
 * @param {Keeping & {allowed?: readonly T[]}} [options]
 * @returns {{value: T, peek: () => T}} which act as a signal's do
 */
export function remembered(name, initial, { allowed, storage = "localStorage", shared = false } = {}) {
  function read() {
    try {
      const saved = /** @type {T | null} */ (window[storage].getItem(PREFIX + name));
      if (saved !== null && (!allowed || allowed.includes(saved))) return saved;
    } catch {
      // Blocked storage holds nothing.
    }
    return typeof initial === "function" ? initial() : initial;
  }

  /** @param {T} value */
  function write(value) {
    try {
      window[storage].setItem(PREFIX + name, value);
      return true;
    } catch {
      return false;
    }
  }

  const setting = lazy(() => {
    const current = signal(read());
    /** @param {StorageEvent} event */
    const onOtherTab = ({ key, newValue }) => {
      if (key === PREFIX + name && newValue !== null) current.value = /** @type {T} */ (newValue);
    };
    if (shared) {
      addEventListener("storage", onOtherTab);
      // A page that Back brings out of the browser's cache has missed those events.
      addEventListener("pageshow", ({ persisted }) => {
        if (persisted && !unsavable.peek().includes(name)) current.value = read();
      });
    }
    return current;
  });

  return {
    peek: () => setting().peek(),
    get value() {
      return setting().value;
    },
    set value(value) {
      if (value === setting().peek()) return;
      batch(() => {
        setting().value = value;
        if (writable) noteSaving(name, write(value));
      });
    },
  };
}

/**
 * A family of such strings, each kept under the name, a full stop and its own key.
 * @param {string} name
 * @param {string} initial
 * @param {Keeping} [options]
 */
export function rememberedBy(name, initial, options) {
  /** @type {Record<string, ReturnType<typeof remembered<string>>>} */
  const family = {};
  return (/** @type {string} */ key) => (family[key] ??= remembered(`${name}.${key}`, initial, options));
}
