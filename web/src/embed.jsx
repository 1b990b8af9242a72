// The page inside someone's iframe: a board and its player. It saves nothing, and starts Python only to show a step.
import { render } from "preact";
import { isOutdated } from "./engine/files.js";
import { startPython, status } from "./engine/python.js";
import { Embed } from "./panels/Embed.jsx";
import { readLink } from "./state/link.js";
import { keepTroubleCurrent, report } from "./state/notices.js";
import { playing } from "./state/playback.js";
import { applyToDocument } from "./state/preferences.js";
import { applyView, isChallenge } from "./state/view.js";
import { begin, sheetOf } from "./state/workspace.js";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/embed.css";

applyToDocument();
keepTroubleCurrent();
const link = await readLink(location.hash).catch(report);
if (link) {
  const { board, view } = link;
  begin(sheetOf(board));
  applyView({ ...view, mode: isChallenge(view) ? "play" : view.mode === "compare" ? "compare" : "explain" });
  playing.value = history.state === "playing";
  history.replaceState(null, "");
  if (!isChallenge(view) && (view.step || playing.value)) startPython();
}
// A post may stay open across a deployment, which takes this version's Python away.
status.subscribe(async (now) => {
  if (now !== "failed" || !(await isOutdated())) return;
  history.replaceState(playing.peek() ? "playing" : null, "");
  location.reload();
});
addEventListener("hashchange", () => location.reload());
render(<Embed opened={Boolean(link)} />, document.body);
