// What a key means, whatever the keyboard's layout, and whose it is.

/** @type {Record<string, string>} */
const SYMBOLS = { "?": "Slash", "+": "Equal" };

/** @param {KeyboardEvent} event */
export function codeOf({ code, key }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return SYMBOLS[key] ?? code.replace(/^Numpad(\d)$/, "Digit$1").replace("NumpadEnter", "Enter");
}

/**
 * Whether an event belongs to a field that text is being typed into.
 * @param {Event} event
 */
export function isTyping(event) {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  return (
    target.isContentEditable ||
    target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])")
  );
}
