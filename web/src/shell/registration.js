// Keeps the service worker registered, and tells of a newer one that waits to take over.
import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registered;

/**
 * The newer version's worker, if there is one. Once it has taken over, this version's files are gone.
 * @type {import("@preact/signals").Signal<{takeOver: () => void, hasTakenOver: boolean} | null>}
 */
export const successor = signal(null);

/** A Workbox registers once, so each try needs a new one. */
function register() {
  const workbox = new Workbox("./sw.js");
  const registering = workbox.register({ immediate: true }).catch(() => undefined);
  const takeOver = () => workbox.messageSkipWaiting();
  workbox.addEventListener("waiting", async () => {
    // The first worker of all also waits for a moment, but is no update.
    const { active, waiting } = (await registering) ?? {};
    if (active && waiting) successor.value = { takeOver, hasTakenOver: false };
  });
  // Every tab hears this, even one that was force-reloaded, since the worker claims them all.
  workbox.addEventListener("controlling", () => {
    if (successor.peek()?.hasTakenOver === false) successor.value = { takeOver, hasTakenOver: true };
  });
  // Workbox follows only one update that it did not begin. If that fails or is overtaken, the next needs a listener.
  workbox.addEventListener("redundant", async ({ isExternal }) => {
    if (isExternal && (await registering)?.active && registered === registering) registered = register();
  });
  return registering;
}

/** Registers anew if the last try failed, or another site on the origin has removed the worker. */
export async function ensureRegistered() {
  const last = registered;
  const [ours, found] = await Promise.all([
    last,
    navigator.serviceWorker.getRegistration().catch(() => undefined),
  ]);
  if ((!ours || ours !== found) && registered === last) registered = register();
  return (await registered) ?? found;
}

/** Has the browser look for a newer worker, if one is registered. */
export const lookForSuccessor = () =>
  registered?.then((registration) => registration?.update()).catch(() => {});
