import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words.js";

/**
 * @typedef {object} EditorProps
 * @property {string} label
 * @property {string | null} text null leaves it as it is
 * @property {boolean} [code] whether it holds Python
 * @property {{line?: number | null, column?: number | null} | null} [fault] the place to mark
 * @property {(text: string) => void} onChange
 * @property {() => void} [onLeave]
 */

/** @param {EditorProps} props */
export function Editor({ label, text, code = false, fault, onChange, onLeave }) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [editor, setEditor] = useState(
    /** @type {ReturnType<typeof import("./codemirror.js").createEditor> | null} */ (null),
  );
  const [failed, setFailed] = useState(false);
  const listener = useRef(onChange);
  listener.current = onChange;

  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (host.current);
    const made = import("./codemirror.js").then(
      ({ createEditor }) => {
        const created = createEditor(element, { label, code, onChange: (typed) => listener.current(typed) });
        setEditor(created);
        return created;
      },
      () => setFailed(true),
    );
    return () => void made.then((created) => created?.destroy());
  }, [label, code]);
  useLayoutEffect(() => {
    if (text !== null) editor?.show(text);
  }, [editor, text]);
  useLayoutEffect(() => editor?.mark(fault?.line, fault?.column), [editor, fault]);

  if (failed) return <p class="draft">{t("page.download_failed")}</p>;
  return <div key={label} ref={host} class={code ? "editor code" : "editor"} onFocusOut={onLeave} />;
}
