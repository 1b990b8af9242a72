import { Info, X } from "lucide-preact";
import { remarks } from "../state/notices.js";
import { applyUpdate } from "../state/offline.js";
import { say, t } from "../words.js";
import { Button, IconButton } from "./controls.jsx";
import { Failure } from "./Failure.jsx";

/** @param {{text: string, children: import("preact").ComponentChildren}} props */
function Notice({ text, children }) {
  return (
    <div class="notice" role="status">
      <Info aria-hidden="true" />
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices">
      <Failure />
      {remarks.value.length > 0 && (
        <Notice text={remarks.value.map((note) => say(note)).join(" ")}>
          <IconButton icon={X} label={t("page.dismiss")} onClick={() => (remarks.value = [])} />
        </Notice>
      )}
      {applyUpdate.value && (
        <Notice text={t("page.update_ready")}>
          <Button onClick={applyUpdate.value}>{t("page.update")}</Button>
        </Notice>
      )}
    </div>
  );
}
