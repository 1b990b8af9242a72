import { FolderOpen, Keyboard, Moon, Plus, Share2, Sun } from "lucide-preact";
import { useRef } from "preact/hooks";
import { dark, theme } from "../ui/appearance.js";
import { Button, focusBoard, IconButton } from "../ui/controls.jsx";
import { dialog } from "../ui/Dialog.jsx";
import { dismiss, report, trouble } from "../ui/notices.js";
import { language } from "../words/language.js";
import { switchLanguage } from "../words/loading.js";
import { t } from "../words/words.js";
import { takeFile } from "./given.js";
import { PuzzleChooser } from "./PuzzleChooser.jsx";

/**
 * Any other error stays, to be read in the new language.
 * @param {import("../words/language.js").Language} next
 */
function chooseLanguage(next) {
  if (trouble.peek()?.error.code === "words.failed") dismiss();
  switchLanguage(next).catch(report);
}

export function Header() {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const otherLanguage = language.value === "en" ? "ko" : "en";
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onPicked = ({ currentTarget: input }) => {
    if (input.files?.[0]) takeFile(input.files[0]);
    input.value = ""; // so that the same file can be opened again
  };
  return (
    <header>
      <Button class="skip primary" onClick={focusBoard}>
        {t("page.skip_to_board")}
      </Button>
      <h1>
        <img src="./icon.svg" alt="" width="28" height="28" />
        <span>pysolvers</span>
      </h1>
      <PuzzleChooser />
      <div class="actions">
        <Button icon={Plus} onClick={() => (dialog.value = "new")}>
          <span class="label">{t("new.button")}</span>
        </Button>
        <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
          <span class="label">{t("open.button")}</span>
        </Button>
        <input ref={picker} type="file" hidden data-testid="open-file" onChange={onPicked} />
        <Button icon={Share2} class="primary" onClick={() => (dialog.value = "share")}>
          <span class="label">{t("share.button")}</span>
        </Button>
        <Button class="quiet" lang={otherLanguage} onClick={() => chooseLanguage(otherLanguage)}>
          {t("page.other_language")}
        </Button>
        <IconButton
          icon={dark.value ? Sun : Moon}
          label={t(dark.value ? "page.light_theme" : "page.dark_theme")}
          onClick={() => (theme.value = dark.value ? "light" : "dark")}
        />
        <IconButton
          icon={Keyboard}
          label={t("shortcuts.title")}
          shortcut="?"
          onClick={() => (dialog.value = "keys")}
        />
      </div>
    </header>
  );
}
