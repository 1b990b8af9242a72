// Small settings that outlive a visit.
import { computed, signal } from "@preact/signals";

/** All of one owner's GitHub Pages sites share their storage, so keys carry the product's name. */
const PREFIX = "pysolvers.";
let writable = false;

/** Called by the full page. An embed never does, and so leaves the visitor's storage alone. */
export function allowWriting() {
  writable = true;
}

const unsavable = signal(/** @type {string[]} */ ([]));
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
 * A string that is kept in storage, where storage works, from when it is first changed.
 * @template {string} T
 * @param {string} name
 * @param {T} initial
 * @param {{allowed?: readonly T[], storage?: "localStorage" | "sessionStorage", shared?: boolean}} [options]
 *   `shared` keeps all tabs on one value, so that none overwrites what another has written
 */
export function remembered(name, initial, { allowed, storage = "localStorage", shared = false } = {}) {
  /** @type {T} */
  let last = initial;
  try {
    const saved = /** @type {T | null} */ (window[storage].getItem(PREFIX + name));
    if (saved !== null && (!allowed || allowed.includes(saved))) last = saved;
  } catch {
    // Blocked storage holds nothing.
  }
  const setting = signal(last);
  setting.subscribe((value) => {
    if (!writable || value === last) return;
    last = value;
    try {
      window[storage].setItem(PREFIX + name, value);
      noteSaving(name, true);
    } catch {
      noteSaving(name, false);
    }
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (!shared || key !== PREFIX + name || newValue === null) return;
    last = /** @type {T} */ (newValue);
    setting.value = last;
  });
  return setting;
}
