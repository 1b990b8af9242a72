// The page inside someone's iframe: a board and its player. It saves nothing, and starts Python only when played.
import { render } from "preact";
import { Embed } from "./panels/Embed.jsx";
import { readLink } from "./state/link.js";
import { report } from "./state/notices.js";
import { applyToDocument } from "./state/preferences.js";
import { applyView } from "./state/view.js";
import { commit, sheetOf } from "./state/workspace.js";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/embed.css";

applyToDocument();
const link = await readLink(location.hash).catch(report);
if (link) {
  commit(sheetOf(link.board));
  applyView({ ...link.view, mode: link.view.mode === "compare" ? "compare" : "explain" });
}
addEventListener("hashchange", () => location.reload());
render(<Embed opened={Boolean(link)} />, document.body);
