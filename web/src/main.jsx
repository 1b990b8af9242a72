// The full page.

import { effect } from "@preact/signals";
import { render } from "preact";
import { startPython, status } from "./engine/python.js";
import { reportOn, restoreReport } from "./features/check/reports.js";
import { progressOn, restoreGame } from "./features/play/game.js";
import { keepTextCurrent } from "./features/text/typing.js";
import { allowWriting } from "./model/settings.js";
import { followWithAddress } from "./session/address.js";
import { keepSaving } from "./session/autosave.js";
import { keepTroubleCurrent } from "./session/errors.js";
import { keepGamesHidden } from "./session/view.js";
import { puzzle } from "./session/workspace.js";
import { App } from "./shell/App.jsx";
import { goOffline } from "./shell/offline.js";
import { listenToPage } from "./shell/page-events.js";
import { followAddress } from "./shell/routes.js";
import { lookOutForUpdates } from "./shell/updates.js";
import { applyToDocument } from "./ui/appearance.js";
import { t } from "./words/words.js";
import "./shell/page.css";

/** Saving the site for offline use waits this long after Python, so that it never delays the first answer. */
const OFFLINE_DELAY_MS = 1500;

allowWriting();
applyToDocument();
keepSaving({ progressOn, restoreGame, reportOn, restoreReport });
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
