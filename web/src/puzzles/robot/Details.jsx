import { latestStep } from "../../model/trace.js";
import { figure, t } from "../../words/words.js";
import { isFlood } from "./moment.js";
import { routeName, spotName } from "./room.js";

/** @import {DetailsProps, Layers, Step} from "../../types.js" */

const LARGEST_TABLE = 31;

/**
 * The distance table and the orders, as far as the explanation has got.
 * @param {DetailsProps} props
 */
export function Details({ scene, pointAt }) {
  const { step } = scene;
  if (!step || step.trace.layers.spots.length < 2) return null;
  return (
    <>
      <Distances step={step} pointAt={pointAt} />
      <Orders step={step} />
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

/**
 * The orders that a step knows of, the best first, and the one that it is about.
 * @param {Step} step
 * @returns {{heading: string, orders: [length: number, order: number[]][], current: number[]} | null}
 */
function ordersAt(step) {
  const { layers, facts, stoppedAt } = step.trace;
  const all = layers.order.length <= 4;
  if ("shown" in step.values) {
    /** @type {[number, number[]][]} */
    const tried = facts.shown.slice(0, step.values.shown + 1);
    const heading = all ? "robot.orders_so_far" : "robot.orders_improving";
    return { heading, orders: tried.toSorted((a, b) => a[0] - b[0]), current: tried[step.values.shown][1] };
  }
  if (step.code === "robot.start" || step.code === "robot.layer" || isFlood(step.code)) return null;
  const byEnding = latestStep(step, (code) => code === "robot.layer");
  const ofAWholeRun = byEnding ? "robot.orders_by_ending" : all ? "robot.orders_all" : "robot.orders_best";
  const heading = stoppedAt === null ? ofAWholeRun : "robot.orders_found";
  return { heading, orders: facts.orders, current: Array.from(layers.order) };
}

/** @param {{step: Step}} props */
function Orders({ step }) {
  const known = ordersAt(step);
  if (!known?.orders.length) return null;
  const [{ heading, orders, current }, { layers }] = [known, step.trace];
  return (
    <section>
      <h2>{t(heading)}</h2>
      <ol class="orders">
        {orders.map(([length, order]) => (
          <li key={String(order)} aria-current={String(order) === String(current)}>
            <span>
              {routeName(order)}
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
