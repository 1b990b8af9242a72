import { latestStep } from "../../state/trace.js";
import { figure, t } from "../../words.js";
import { isFlood, momentOf } from "./moment.js";
import { spotName } from "./room.js";

/** @import {DetailsProps, Layers, Step} from "../../types.js" */

const LARGEST_TABLE = 31;

/**
 * The distance table and the orders, as far as the explanation has got.
 * @param {DetailsProps} props
 */
export function Details({ scene, pointAt }) {
  const { step } = scene;
  if (!step || step.trace.layers.spots.length < 2) return null;
  const ordering = step.code !== "robot.start" && !isFlood(step.code);
  return (
    <>
      <Distances step={step} pointAt={pointAt} />
      {ordering && step.trace.facts.orders.length > 0 && (
        <Orders step={step} trying={momentOf(scene).order} />
      )}
    </>
  );
}

/** @param {{step: Step, pointAt: DetailsProps["pointAt"]}} props */
function Distances({ step, pointAt }) {
  const { spots, distances } = step.trace.layers;
  const shown = Array.from(spots.subarray(0, LARGEST_TABLE), (_, spot) => spot);
  const { origin, distance } = isFlood(step.code)
    ? step.values
    : { origin: step.index ? spots.length : -1, distance: 0 };

  /** @type {(from: number, to: number) => import("preact").ComponentChild} */
  const entry = (from, to) => {
    const steps = distances[from * spots.length + to];
    if (from > origin || (from === origin && (steps < 0 || steps > distance))) return null;
    if (from === to) return <span class="faint">0</span>;
    const point = () => pointAt({ origin: spots[from], cell: spots[to] });
    const leave = () => pointAt(null);
    const names = { from: spotName(from), to: spotName(to), count: steps };
    return (
      <button
        type="button"
        class={from === origin && steps === distance ? "fresh" : ""}
        aria-label={t(steps < 0 ? "robot.table_no_way" : "robot.table_entry", names)}
        onPointerEnter={point}
        onFocus={point}
        onPointerLeave={(event) => event.pointerType === "touch" || leave()}
        onBlur={leave}
      >
        {steps < 0 ? "∞" : steps}
      </button>
    );
  };

  return (
    <section>
      <h2>{t("robot.table")}</h2>
      <div class="scrolls">
        <table class="matrix" aria-label={t("robot.table")}>
          <thead>
            <tr>
              <td />
              {shown.map((to) => (
                <th key={to} scope="col">
                  {spotName(to)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((from) => (
              <tr key={from}>
                <th scope="row">{spotName(from)}</th>
                {shown.map((to) => (
                  <td key={to}>{entry(from, to)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="small faint">
        {spots.length > LARGEST_TABLE
          ? t("robot.table_cut", { count: LARGEST_TABLE - 1 })
          : t("robot.table_help")}
      </p>
    </section>
  );
}

/** @param {{step: Step, trying?: number[]}} props */
function Orders({ step, trying }) {
  const { layers, facts, finished } = step.trace;
  /** @type {[number, number[]][]} */
  const orders = facts.orders;
  const byEnding = latestStep(step, (code) => code === "robot.layer");
  const all = layers.order.length <= 4 && !byEnding;
  const heading = !finished
    ? "robot.orders_found"
    : byEnding
      ? "robot.orders_by_ending"
      : all
        ? "robot.orders_all"
        : "robot.orders_best";
  const current = String(trying ?? layers.order);
  return (
    <section>
      <h2>{t(heading)}</h2>
      <ol class="orders">
        {orders.map(([length, order]) => (
          <li key={String(order)} aria-current={String(order) === current}>
            <span>
              {[0, ...order].map(spotName).join(" → ")}
              <small class="faint">{legs(layers, order).join(" + ")}</small>
            </span>
            <b>{figure(length)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** @type {(layers: Layers, order: number[]) => number[]} */
const legs = ({ distances, spots }, order) =>
  order.map((spot, at) => distances[(order[at - 1] ?? 0) * spots.length + spot]);
