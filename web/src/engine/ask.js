// Python's answers as signals that follow their questions, and never hold the answer to an old one.
import { computed, effect, signal } from "@preact/signals";
import { Fault } from "../model/fault.js";
import { generation, isRefusal, run, status } from "./python.js";

/** @import {Jobs} from "./jobs.js" */

/**
 * How far a job has got.
 * @template {keyof Jobs} Name
 * @typedef {{value?: Jobs[Name]["result"], progress?: Jobs[Name]["progress"], fault?: Fault}} JobState
 */

/**
 * Runs a task for each new question, one at a time, so that a burst of edits costs one task and not many.
 * @template Q
 * @param {import("@preact/signals").ReadonlySignal<Q | null>} question
 * @param {(question: Q, signal: AbortSignal) => Promise<void>} task
 * @returns {() => void} stops following
 */
export function follow(question, task) {
  const running = computed(() => (status.value === "ready" ? generation.value : 0));
  let previous = Promise.resolve();
  return effect(() => {
    const asked = question.value;
    if (asked === null || !running.value) return;
    const stop = new AbortController();
    previous = previous
      .then(() => (stop.signal.aborted ? undefined : task(asked, stop.signal)))
      .catch((error) => {
        // A Fault that gets this far is Python's death, which has a message of its own.
        if (!stop.signal.aborted && !(error instanceof Fault)) reportError(error);
      });
    return () => stop.abort();
  });
}

/**
 * A job's state for the current request. The job runs only while something watches the signal.
 * @template {keyof Jobs} Name
 * @param {Name} job
 * @param {() => Jobs[Name]["request"] | null} request read reactively; null while nothing is wanted
 * @param {() => Jobs[Name]["reply"]} [respond] what the job is sent after each report of its progress
 * @returns {import("@preact/signals").ReadonlySignal<JobState<Name>>}
 */
export function ask(job, request, respond) {
  const question = computed(request);
  let stopFollowing = () => {};
  const latest = signal(/** @type {JobState<Name> & {asked?: object}} */ ({}), {
    watched() {
      stopFollowing = follow(question, answer);
    },
    unwatched: () => stopFollowing(),
  });

  /**
   * @param {Jobs[Name]["request"]} asked
   * @param {AbortSignal} signal
   */
  async function answer(asked, signal) {
    const onSlice = (/** @type {Jobs[Name]["progress"] | null} */ progress) => {
      if (progress === null) return undefined;
      latest.value = { asked, progress };
      return respond?.();
    };
    try {
      latest.value = { asked, value: await run(job, asked, { signal, onSlice }) };
    } catch (fault) {
      if (!isRefusal(fault)) throw fault;
      latest.value = { asked, fault };
    }
  }

  return computed(() => (latest.value.asked === question.value ? latest.value : {}));
}
