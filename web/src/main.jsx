// The full page.
import { effect } from "@preact/signals";
import { render } from "preact";
import { startPython, status } from "./engine/python.js";
import { App } from "./panels/App.jsx";
import { listenToPage } from "./panels/page-events.js";
import { followWithAddress } from "./state/address.js";
import { followAddress } from "./state/arrival.js";
import { keepTroubleCurrent } from "./state/notices.js";
import { goOffline } from "./state/offline.js";
import { allowWriting, applyToDocument } from "./state/preferences.js";
import { keepSaving } from "./state/saved.js";
import { keepTextCurrent } from "./state/text.js";
import { lookOutForUpdates } from "./state/updates.js";
import { keepGamesHidden } from "./state/view.js";
import { puzzle } from "./state/workspace.js";
import { t } from "./words.js";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/panels.css";
import "./styles/check.css";
import "./styles/dialogs.css";
import "./styles/phone.css";
import "./styles/sideways.css";

/** Saving the site for offline use waits this long after Python, so that it never delays the first answer. */
const OFFLINE_DELAY_MS = 1500;

allowWriting();
applyToDocument();
keepSaving();
keepGamesHidden();
keepTroubleCurrent();
await followAddress();
followWithAddress();
keepTextCurrent();
listenToPage();
lookOutForUpdates();
startPython(); // no sooner: with two cores, loading it holds up the first drawing
render(<App />, document.body);

effect(() => {
  document.title = `${t(`${puzzle.value.name}.title`)} · pysolvers`;
});
const stopWaiting = status.subscribe((now) => {
  if (now === "loading") return;
  queueMicrotask(() => stopWaiting());
  setTimeout(goOffline, OFFLINE_DELAY_MS); // after a failed start too, whose cause may be in the saved copy
});
