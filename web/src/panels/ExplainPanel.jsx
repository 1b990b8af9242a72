import { about } from "../puzzles/registry.js";
import { steps, traces } from "../state/playback.js";
import { lastStep, stepAt } from "../state/trace.js";
import { method, wantedStep } from "../state/view.js";
import { puzzleName } from "../state/workspace.js";
import { t } from "../words.js";
import { Select } from "./controls.jsx";
import { Details, Story } from "./Story.jsx";

/** @param {string} name */
const methodName = (name) => t(`${puzzleName.value}.method_${name}`);

export function ExplainPanel() {
  const { methods } = about(puzzleName.value);
  const shown = method.value ?? traces.value[0]?.method ?? methods[0];
  /** @param {string} name */
  const choose = (name) => {
    method.value = name;
    wantedStep.value = 0;
  };
  return (
    <>
      <section>
        <Select
          label={t("explain.method")}
          value={shown}
          options={methods.map((name) => [name, methodName(name)])}
          onChoose={choose}
        />
        <p class="small faint">{t(`${puzzleName.value}.idea_${shown}`)}</p>
      </section>
      <Details />
      <Story />
      <Listings />
    </>
  );
}

export function ComparePanel() {
  const [slow, fast] = traces.value.map((trace) => ({ ...trace, work: stepAt(trace, lastStep(trace)).work }));
  const ratio = slow && fast?.finished && fast.work ? Math.round((10 * slow.work) / fast.work) / 10 : 0;
  return (
    <>
      <section>
        <h2>{t("compare.title")}</h2>
        <ul class="rows">
          {[slow, fast].filter(Boolean).map(({ method, work, finished }) => (
            <li key={method}>
              <span>{methodName(method)}</span>
              <b>{t(finished ? "compare.operations" : "compare.over_budget", { count: work })}</b>
            </li>
          ))}
        </ul>
        {ratio > 0 && (
          <p>
            {t(slow.finished ? "compare.ratio" : "compare.ratio_unfinished", {
              ratio,
              slow: methodName(slow.method),
            })}
          </p>
        )}
        <p class="small faint">{t(`${puzzleName.value}.compare_help`)}</p>
      </section>
      <Listings />
    </>
  );
}

/** Each method's Python, with the paragraphs that ran in this step marked. */
function Listings() {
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
