import { puzzleName } from "../../session/workspace.js";
import { t } from "../../words/words.js";
import { steps } from "./playback.js";

/** @param {string} name */
export const methodName = (name) => t(`${puzzleName.value}.method_${name}`);

/** Each method's Python, with the paragraphs that ran in this step marked. */
export function Listings() {
  return steps.value.map(({ trace, events }) => (
    <details key={trace.method} open>
      <summary>{t("explain.code", { method: methodName(trace.method) })}</summary>
      <pre class="listing">
        {trace.listing.map(([text, yields], at) => {
          const Part = yields & events ? "mark" : "span";
          return (
            <Part key={at}>
              {text.split("\n").map((line, row) => (
                <Line key={row} text={line} />
              ))}
            </Part>
          );
        })}
      </pre>
    </details>
  ));
}

/**
 * A long line wraps under its own indentation.
 * @param {{text: string}} props
 */
function Line({ text }) {
  const code = text.trimStart();
  const aside = /^(#|"""|yield (?!from))/.test(code);
  return (
    <code class={aside ? "aside" : ""} style={{ "--indent": (text.length - code.length) / 2 }}>
      {code}
    </code>
  );
}
