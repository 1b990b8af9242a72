import { useRef } from "preact/hooks";

/**
 * The browser's file dialog, behind a button of the caller's.
 * @param {{testId: string, accept?: string, onPick: (file: File) => unknown,
 *   children: (open: () => void) => import("preact").ComponentChildren}} props
 */
export function FilePicker({ testId, accept, onPick, children }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = ({ currentTarget: input }) => {
    if (input.files?.[0]) onPick(input.files[0]);
    input.value = ""; // so that the same file can be opened again
  };
  return (
    <>
      {children(() => picker.current?.click())}
      <input ref={picker} type="file" accept={accept} hidden data-testid={testId} onChange={onChange} />
    </>
  );
}
