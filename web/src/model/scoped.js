import { computed, signal } from "@preact/signals";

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
