// The full page.
import { effect } from "@preact/signals";
import { render } from "preact";
import { startPython, status } from "./engine/python.js";
import { App } from "./panels/App.jsx";
import { listenToPage } from "./panels/page-events.js";
import { followWithAddress } from "./state/address.js";
import { readLink } from "./state/link.js";
import { report } from "./state/notices.js";
import { goOffline } from "./state/offline.js";
import { openLink, showLink } from "./state/opening.js";
import { allowWriting, applyToDocument } from "./state/preferences.js";
import { keepSaving, loadSaved, restore } from "./state/saved.js";
import { keepTextCurrent } from "./state/text.js";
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

const { hash } = location;
const hasLink = hash.length > 1;
const [link, saved] = await Promise.all([hasLink ? readLink(hash).catch(report) : undefined, loadSaved()]);
restore(saved, link?.board);
keepSaving();
if (link) showLink(link);
if (location.hash && location.hash !== hash) openLink(location.hash); // it changed while storage was read
followWithAddress(hasLink && !link);
keepTextCurrent();
listenToPage();
startPython(); // no sooner: with two cores, loading it holds up the first drawing
render(<App />, document.body);

effect(() => {
  document.title = `${t(`${puzzle.value.name}.title`)} · pysolvers`;
});
const stopWaiting = status.subscribe((now) => {
  if (now !== "ready") return;
  setTimeout(() => {
    stopWaiting();
    goOffline();
  }, OFFLINE_DELAY_MS);
});
