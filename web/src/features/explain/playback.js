// The steps being shown, and the player that moves through them.
import { batch, computed, effect, signal } from "@preact/signals";
import { ask } from "../../engine/ask.js";
import { about } from "../../model/catalogue.js";
import { scoped } from "../../model/scoped.js";
import { lastStep, stepAt } from "../../model/trace.js";
import { restingTicket } from "../../session/solution.js";
import { method, mode, stepping, THE_END, wantedStep } from "../../session/view.js";
import { puzzleName, settledBoard } from "../../session/workspace.js";
import { reducedMotion } from "../../ui/appearance.js";

export const SPEEDS = [1, 2, 4, 10, 50, 1000]; // steps a second
const MOTION_MS = 280;

/** How often the visitor has asked for the rest of this board's steps, which lifts a linear method's budget. */
const insisted = scoped(
  () => settledBoard.value,
  () => 0,
);
const question = computed(() => [restingTicket.value, mode.value, method.value, insisted.value]);
const halted = scoped(
  () => question.value,
  () => false,
);

/** Ends the recording with the steps that it has. */
export const stopRecording = () => (halted.value = true);
export const recordTheRest = () => (insisted.value += 1);

/**
 * @param {import("../../session/view.js").Mode} inMode
 * @param {() => string | null} choose
 */
const record = (inMode, choose) =>
  ask(
    "explain",
    () => {
      const ticket = mode.value === inMode && restingTicket.value;
      if (!ticket) return null;
      return { ticket, method: choose(), patient: insisted.value > 0 };
    },
    () => halted.value,
  );

const explained = record("explain", () => method.value);
/** The slowest and the fastest. */
export const comparedMethods = computed(() => {
  const { methods } = about(puzzleName.value);
  return [methods[0], methods[methods.length - 1]];
});
const compared = [0, 1].map((side) => record("compare", () => comparedMethods.value[side]));

export const recordings = computed(() => {
  if (!stepping.value) return [];
  return mode.value === "explain" ? [explained.value] : compared.map((recording) => recording.value);
});

/** One trace, or the slow and the fast method's; empty until all are there. */
export const traces = computed(() => {
  const done = recordings.value.flatMap(({ value }) => value ?? []);
  return done.length === recordings.value.length ? done : [];
});
export const last = computed(() => Math.max(0, ...traces.value.map(lastStep)));
/** Whether a method was stopped that could be let run further. */
export const hasMoreSteps = computed(() =>
  traces.value.some(({ stoppedAt, linear }) => stoppedAt !== null && (linear || halted.value)),
);
export const position = computed(() => Math.min(wantedStep.value, last.value));
export const steps = computed(() => traces.value.map((trace) => stepAt(trace, position.value)));

export const playing = signal(false);
export const speed = signal(2);
/** How far the motion into the current step has got. */
export const phase = signal(1);
let motionStarted = 0;

/** @param {number} step */
function show(step) {
  const next = Math.max(0, Math.min(step, last.peek()));
  const moves = next === position.peek() + 1 && !reducedMotion.peek();
  motionStarted = performance.now();
  batch(() => {
    wantedStep.value = next;
    phase.value = moves ? 0 : 1;
  });
}

/** @param {number} step */
export function seek(step) {
  playing.value = false;
  if (traces.peek().length) show(step);
}

export function togglePlaying() {
  if (!playing.peek() && last.peek() && position.peek() === last.peek()) show(0);
  playing.value = !playing.peek();
}

function keepStepInRange() {
  if (!traces.value.length || wantedStep.value <= last.value) return;
  // A link may name a step that lies past the budget.
  if (hasMoreSteps.value && !halted.value && wantedStep.value < THE_END) recordTheRest();
  else wantedStep.value = last.value;
}

const animating = computed(() => traces.value.length > 0 && (playing.value || phase.value < 1));

function animate() {
  if (!animating.value) return;
  let [frame, before, due] = [0, performance.now(), 0.6];
  const tick = () => {
    frame = requestAnimationFrame(tick);
    const now = performance.now();
    const duration = playing.peek() ? Math.min(1000 / speed.peek(), 500) : MOTION_MS;
    if (phase.peek() < 1) phase.value = Math.min((now - motionStarted) / duration, 1);
    due += playing.peek() ? (Math.min(now - before, 250) / 1000) * speed.peek() : 0;
    before = now;
    if (due < 1) return;
    show(position.peek() + Math.floor(due));
    due %= 1;
    if (position.peek() === last.peek()) playing.value = false;
  };
  frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}

export function startPlayer() {
  effect(() => {
    if (!stepping.value) playing.value = false;
  });
  effect(keepStepInRange);
  effect(animate);
}
