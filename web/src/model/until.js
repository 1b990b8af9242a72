import { effect } from "@preact/signals";

/**
 * Waits for something to be so, or rejects with the signal's reason.
 * @param {() => unknown} condition read reactively
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function until(condition, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = effect(function () {
      if (!condition()) return;
      this.dispose();
      resolve();
    });
    signal?.addEventListener("abort", () => {
      stop();
      reject(signal.reason);
    });
  });
}
