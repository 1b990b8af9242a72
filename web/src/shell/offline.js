// The page's side of the service worker. "Ready" is only ever its latest word on the saved copy of the site.
import { signal } from "@preact/signals";
import { messageSW } from "workbox-window";
import { status } from "../engine/python.js";
import { untouched } from "../features/check/code.js";
import { until } from "../model/until.js";
import { history } from "../session/workspace.js";
import { ensureRegistered } from "./registration.js";

const DELAY_MS = 1500;
const INSPECT_EVERY_MS = 60_000;
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [1000, 30 * 60 * 1000];

export const offlineReady = signal(false);

/** Saving the site waits until Python has started, so that it never delays the first answer. */
export async function goOfflineAfterPython() {
  await until(() => status.value !== "loading");
  setTimeout(goOffline, DELAY_MS); // after a failed start too, whose cause may be in the saved copy
}

/** Firefox asks the visitor, so this waits until they have made something. */
export async function askForLastingStorage() {
  await until(() => history.value.drawn || !untouched.value);
  navigator.storage?.persist?.().catch(() => {});
}

function goOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let [retry, thorough] = [FIRST_RETRY_MS, true];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {ServiceWorker | null | undefined} */
  let installing;

  /** @param {number} wait */
  const inspectAfter = (wait) => {
    clearTimeout(timer);
    timer = setTimeout(inspect, wait);
  };

  async function inspect() {
    const registration = await ensureRegistered();
    // A download that is still going on is no failure, and so no reason to wait longer.
    if (!installing || installing !== registration?.installing) retry = Math.min(2 * retry, LAST_RETRY_MS);
    installing = registration?.installing;
    inspectAfter(retry);
    const worker = registration?.active;
    offlineReady.value = worker ? await messageSW(worker, { type: "INSPECT", thorough }) : false;
    if (!worker) return;
    thorough = false;
    if (!offlineReady.peek()) offlineReady.value = await messageSW(worker, { type: "MEND" });
    if (!offlineReady.peek()) return;
    retry = FIRST_RETRY_MS;
    inspectAfter(INSPECT_EVERY_MS);
  }

  workers.addEventListener("controllerchange", inspect);
  document.addEventListener("visibilitychange", () => document.hidden || inspect());
  for (const event of ["focus", "online"]) addEventListener(event, inspect);
  inspect();
}
