import { Download, Info, TriangleAlert, X } from "lucide-preact";
import { heldByAddress } from "../state/address.js";
import { storageFailed } from "../state/preferences.js";
import { remark, remarks } from "../state/remarks.js";
import { foundDamage, standingIn } from "../state/saved.js";
import { applyUpdate } from "../state/updates.js";
import { say, t } from "../words.js";
import { Button, IconButton } from "./controls.jsx";
import { Failure, Offers } from "./Failure.jsx";
import { downloadSheet } from "./TextPanel.jsx";

/** @param {{text: string, warns?: boolean, onDismiss?: () => void, children?: import("preact").ComponentChildren}} props */
function Notice({ text, warns, onDismiss, children }) {
  const Icon = warns ? TriangleAlert : Info;
  return (
    <div class={warns ? "notice warning" : "notice"} role="status">
      <Icon aria-hidden="true" />
      <p>{text}</p>
      {children}
      {onDismiss && <IconButton icon={X} label={t("page.dismiss")} onClick={onDismiss} />}
    </div>
  );
}

function Unsaved() {
  const held = heldByAddress.value;
  return (
    <Notice warns text={`${t("page.storage_failed")} ${t(`page.address_holds_${held}`)}`}>
      {held !== "board" && (
        <Button icon={Download} onClick={downloadSheet}>
          {t("share.file")}
        </Button>
      )}
    </Notice>
  );
}

export function Notices() {
  const { notes, offers = [], typed } = remarks.value;
  return (
    <div class="notices">
      <Failure />
      {notes.length > 0 && !typed && (
        <Notice text={notes.map((note) => say(note)).join(" ")} onDismiss={() => remark(null)}>
          <Offers offers={offers} />
        </Notice>
      )}
      {storageFailed.value && <Unsaved />}
      {standingIn.value && <Notice text={t("page.still_reading")} />}
      {foundDamage.value && (
        <Notice warns text={t("page.damaged_record")} onDismiss={() => (foundDamage.value = false)} />
      )}
      {applyUpdate.value && (
        <Notice text={t(storageFailed.value ? "page.update_loses_work" : "page.update_ready")}>
          <Button onClick={applyUpdate.value}>{t("page.update")}</Button>
        </Notice>
      )}
    </div>
  );
}
