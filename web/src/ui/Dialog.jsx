import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/words.js";
import { IconButton } from "./controls.jsx";

/** @typedef {"puzzles" | "new" | "share" | "help" | "watch" | "set" | "results" | "present"} DialogName */

/** The one that is open. */
export const dialog = signal(/** @type {DialogName | null} */ (null));

/** @param {{title: string, wide?: boolean, children: import("preact").ComponentChildren}} props */
export function Dialog({ title, wide, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLDialogElement} */ (ref.current);
    element.setAttribute("closedby", "any");
    element.showModal();
    return () => element.close(); // gives the focus back to the button that opened it
  }, []);
  const close = () => (dialog.value = null);
  /** @param {Event} event which may have come up from a file picker */
  const onCancel = ({ target }) => target === ref.current && close();
  return (
    <dialog ref={ref} class={wide ? "wide" : ""} aria-labelledby="dialog-title" onCancel={onCancel}>
      <div class="spread">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon={X} label={t("page.close")} onClick={close} />
      </div>
      {children}
    </dialog>
  );
}
