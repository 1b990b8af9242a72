// All of Watch that the first download holds.

import { useAwaited } from "../../ui/awaited.js";
import { Button } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { t } from "../../words/words.js";

export function WatchDialog() {
  const loaded = useAwaited(() => import("./Watch.jsx").catch(() => null), []);
  return (
    <Dialog title={t("watch.title")}>
      {loaded && <loaded.Watch />}
      {loaded === undefined && <p class="faint">{t("code.preparing")}</p>}
      {loaded === null && (
        <p class="draft spread">
          {t("watch.not_loaded")}
          <Button onClick={() => location.reload()}>{t("page.reload")}</Button>
        </p>
      )}
    </Dialog>
  );
}
