// Small controls that several panels use.
import { useSignal } from "@preact/signals";
import { Check, Copy, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announcement, report } from "../state/notices.js";
import { dialog } from "../state/view.js";
import { t } from "../words.js";

/** @typedef {import("preact").ButtonHTMLAttributes<HTMLButtonElement>} ButtonProps */
/** @typedef {import("lucide-preact").LucideIcon} Icon */

/** @param {{icon?: Icon} & ButtonProps} props */
export function Button({ icon: Glyph, children, ...attributes }) {
  return (
    <button type="button" {...attributes}>
      {Glyph && <Glyph aria-hidden="true" />}
      {children}
    </button>
  );
}

/**
 * `off` is for a button that may turn useless under the keyboard's focus, which a disabled one would drop.
 * @param {{icon: Icon, label: string, shortcut?: string, off?: boolean} & ButtonProps} props
 */
export function IconButton({ label, shortcut, off, onClick, ...attributes }) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <Button
      class="icon"
      aria-label={label}
      title={title}
      aria-disabled={off || undefined}
      onClick={off ? undefined : onClick}
      {...attributes}
    />
  );
}

/**
 * Where the clipboard is refused, the text is shown to be copied by hand.
 * @param {{text: () => string | Promise<string>} & ButtonProps} props
 */
export function CopyButton({ text, children, ...attributes }) {
  const copied = useSignal(false);
  const refused = useSignal("");
  const copy = async () => {
    const made = await text();
    try {
      await navigator.clipboard.writeText(made);
      announcement.value = t("page.copied");
      copied.value = true;
      setTimeout(() => (copied.value = false), 1600);
    } catch {
      refused.value = made;
    }
  };
  return (
    <>
      <Button icon={copied.value ? Check : Copy} onClick={() => copy().catch(report)} {...attributes}>
        {children}
      </Button>
      {refused.value && (
        <label class="field wide">
          {t("page.copy_by_hand")}
          <textarea readOnly value={refused.value} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
    </>
  );
}

/**
 * @param {{label: string, value: string, options: [value: string, label: string][], onChoose: (value: string) => void}} props
 */
export function Select({ label, value, options, onChoose }) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {options.map(([name, text]) => (
          <option key={name} value={name}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/**
 * Takes effect on Enter or on leaving, so that "12" on the way to "120" crops nothing.
 * @param {{label: string, value: number, min: number, max: number, onChoose: (value: number) => void}} props
 */
export function NumberField({ label, value, min, max, onChoose }) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = String(value);
    ref.current?.setCustomValidity("");
  }, [value]);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const choose = ({ currentTarget: input }) => {
    const number = input.valueAsNumber;
    const fits = Number.isInteger(number) && number >= min && number <= max;
    input.setCustomValidity(fits ? "" : t("page.number_range", { min, max }));
    if (input.reportValidity()) onChoose(number);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input ref={ref} type="number" inputMode="numeric" min={min} max={max} onChange={choose} />
    </label>
  );
}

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
  return (
    <dialog ref={ref} class={wide ? "wide" : ""} aria-labelledby="dialog-title" onCancel={close}>
      <div class="spread">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon={X} label={t("page.close")} onClick={close} />
      </div>
      {children}
    </dialog>
  );
}

/**
 * @param {BlobPart} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
