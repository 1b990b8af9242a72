import { useLayoutEffect, useRef } from "preact/hooks";
import { puzzleName } from "../../session/workspace.js";
import { isWorded, t } from "../../words/words.js";

/** @import {Step, Trace} from "../../types.js" */

/** @param {string} name */
export const methodName = (name) => t(`${puzzleName.value}.method_${name}`);

/**
 * The method's Python, with the lines that made this step marked and in view.
 * @param {{step: Step}} props
 */
export function Listing({ step: { trace, lines } }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [start, end] = lines ?? [0, 0];
  useLayoutEffect(() => {
    const [frame, mark] = [box.current, box.current?.querySelector("mark")];
    if (!frame || !mark) return;
    // Not scrollIntoView, which would move the page too.
    const [above, spare] = [mark.offsetTop - frame.scrollTop, frame.clientHeight - mark.offsetHeight];
    if (above < 0 || above > spare) frame.scrollTop = mark.offsetTop - Math.max(spare / 2, 0);
  }, [trace, start]);
  /** @type {(from: number, to?: number) => import("preact").ComponentChild} */
  const part = (from, to) =>
    trace.listing.slice(from, to).map((pieces, at) => <Line key={from + at} pieces={pieces} />);
  return (
    <figure
      ref={box}
      class="listing"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so needs the keyboard
      tabIndex={0}
      aria-label={t("explain.code", { method: methodName(trace.method) })}
    >
      {part(0, start)}
      {lines && <mark>{part(start, end)}</mark>}
      {part(end)}
    </figure>
  );
}

/**
 * A long line wraps under its own indentation. A puzzle's words may translate a comment.
 * @param {{pieces: Trace["listing"][number]}} props
 */
function Line({ pieces }) {
  const indent = Math.max(
    pieces
      .map(([, text]) => text)
      .join("")
      .search(/\S/),
    0,
  );
  return (
    <code style={{ "--indent": indent / 2 }}>
      {pieces.map(([kind, text], at) => {
        const code = `${puzzleName.value}.${text}`;
        return (
          <span key={at} class={kind}>
            {kind === "comment" && isWorded(code) ? t(code) : at ? text : text.trimStart()}
          </span>
        );
      })}
    </code>
  );
}
