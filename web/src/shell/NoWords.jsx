import { CircleAlert } from "lucide-preact";
import { Button } from "../ui/controls.jsx";
import { t } from "../words/words.js";

/** All that can be shown when a page's first words do not arrive. */
export function NoWords() {
  return (
    <div class="notice bad" role="alert" data-testid="error">
      <CircleAlert aria-hidden="true" />
      <p>{t("words.failed")}</p>
      <Button onClick={() => location.reload()}>{t("words.reload")}</Button>
    </div>
  );
}
