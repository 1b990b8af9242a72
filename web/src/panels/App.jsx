import { announcement } from "../state/notices.js";
import { dialog, mode } from "../state/view.js";
import { t } from "../words.js";
import { Answer } from "./Answer.jsx";
import { Header } from "./Header.jsx";
import { KeysDialog } from "./KeysDialog.jsx";
import { NewDialog } from "./NewDialog.jsx";
import { Notices } from "./Notices.jsx";
import { dropping } from "./page-events.js";
import { ShareDialog } from "./ShareDialog.jsx";
import { Side } from "./Side.jsx";
import { Stage } from "./Stage.jsx";

const DIALOGS = { new: NewDialog, share: ShareDialog, keys: KeysDialog };

export function App() {
  const Open = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      <Header />
      <main data-mode={mode.value}>
        <Notices />
        <Stage />
        <div class="side">
          <Answer />
          <Side />
        </div>
        <p class="spoken" role="status">
          {announcement}
        </p>
        {dropping.value && <p class="drop">{t("open.drop")}</p>}
      </main>
      {Open && <Open />}
    </>
  );
}
