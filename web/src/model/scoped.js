import { computed, signal } from "@preact/signals";
import { lazy } from "./lazy.js";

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
  // Once a value is chosen, its era must end even while nothing shows the setting.
  const watchEra = lazy(() => era.subscribe(() => {}));
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      watchEra();
      chosen.value = { era: era.peek(), value };
    },
  };
}
