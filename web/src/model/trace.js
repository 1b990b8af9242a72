// Reading a trace's rows of integers. pysolvers/core/trace.py writes them.

/** @import {Step, Trace} from "../types.js" */

const STRIDE = 10;

/** @param {Trace} trace */
export const lastStep = (trace) => trace.steps.length / STRIDE - 1;

/**
 * @param {Trace} trace
 * @param {number} wanted past the end, the last step is returned
 * @returns {Step}
 */
export function stepAt(trace, wanted) {
  const index = Math.min(wanted, lastStep(trace));
  const at = index * STRIDE;
  const [kind, work, to, events] = trace.steps.subarray(at, at + 4);
  const [code, ...names] = trace.kinds[kind];
  const values = Object.fromEntries(names.map((name, place) => [name, trace.steps[at + 4 + place]]));
  return { trace, index, code, values, work, from: index ? trace.steps[at - STRIDE + 2] : 0, to, events };
}

/**
 * The nearest step, this one or an earlier one, whose code passes a test.
 * @param {Step} step
 * @param {(code: string) => boolean} test
 */
export function latestStep({ trace, index }, test) {
  const passes = trace.kinds.map(([code]) => test(code));
  for (let at = index; at >= 0; at--) if (passes[trace.steps[at * STRIDE]]) return stepAt(trace, at);
  return null;
}
