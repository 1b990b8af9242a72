import { effect } from "@preact/signals";

/**
 * Waits for something to be there, or rejects with the signal's reason.
 * @template T
 * @param {() => T | false | null | undefined} find read reactively
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function until(find, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = effect(function () {
      const found = find();
      if (!found) return;
      this.dispose();
      resolve(found);
    });
    signal?.addEventListener("abort", () => {
      stop();
      reject(signal.reason);
    });
  });
}
