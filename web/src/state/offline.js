// The service worker: the whole site offline, and a new deployment only when the visitor agrees.
import { signal } from "@preact/signals";
import { unsaved } from "./saved.js";

const CHECK_EVERY_MS = 30 * 60 * 1000;

export const offlineReady = signal(false);
/** Set while a newer version waits; calling it switches to that version. */
export const applyUpdate = signal(/** @type {(() => void) | null} */ (null));

function reloadOnceSaved() {
  unsaved.subscribe((count) => count || location.reload());
}

export async function goOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("./sw.js").catch(() => null);
  if (!registration) return;

  // Once the new worker takes over, the old files are gone, so every open tab must move on.
  let controlled = Boolean(workers.controller);
  offlineReady.value = controlled;
  workers.addEventListener("controllerchange", () => {
    if (controlled) reloadOnceSaved();
    controlled = offlineReady.value = true;
  });

  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    applyUpdate.value = () => {
      controlled = true;
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
      // A page that was force-reloaded has no controller, and so hears of no change.
      if (!workers.controller) reloadOnceSaved();
    };
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  setInterval(check, CHECK_EVERY_MS);
}

// Before the service worker holds the site, a deployment can remove a file that this page has yet to load.
addEventListener("vite:preloadError", () => {
  applyUpdate.value ??= reloadOnceSaved;
});
