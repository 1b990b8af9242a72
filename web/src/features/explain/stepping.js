// Moving through numbered steps: by hand, by key and in time. Explain and Watch each have a playback of their own.
import { batch, computed, signal } from "@preact/signals";
import { reducedMotion } from "../../ui/appearance.js";

/** @typedef {ReturnType<typeof createPlayback>} Playback */

export const SPEEDS = [1, 2, 4, 10, 50, 1000]; // steps a second
const MOTION_MS = 280;

/**
 * @param {object} steps
 * @param {{value: number}} steps.wanted may be past the last
 * @param {import("@preact/signals").ReadonlySignal<number>} steps.last
 * @param {import("@preact/signals").ReadonlySignal<boolean>} steps.ready whether there are any yet
 * @param {(from: number, count: number) => number} [steps.stride] where so many moves lead; backwards if negative
 */
export function createPlayback({ wanted, last, ready, stride = (from, count) => from + count }) {
  const position = computed(() => Math.min(wanted.value, last.value));
  const [playing, speed] = [signal(false), signal(2)];
  /** How far the motion into the current step has got. */
  const phase = signal(1);
  const animating = computed(() => ready.value && (playing.value || phase.value < 1));
  let motionStarted = 0;

  /** @param {number} step */
  function show(step) {
    const next = Math.max(0, Math.min(step, last.peek()));
    const moves = next === position.peek() + 1 && !reducedMotion.peek();
    motionStarted = performance.now();
    batch(() => {
      wanted.value = next;
      phase.value = moves ? 0 : 1;
    });
  }

  /** @param {number} step */
  function seek(step) {
    playing.value = false;
    if (ready.peek()) show(step);
  }

  /** @param {number} count */
  const move = (count) => seek(stride(position.peek(), count));

  function togglePlaying() {
    if (!playing.peek() && last.peek() && position.peek() === last.peek()) show(0);
    playing.value = !playing.peek();
  }

  /** Its owner runs this as an effect. */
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
      show(stride(position.peek(), Math.floor(due)));
      due %= 1;
      if (position.peek() === last.peek()) playing.value = false;
    };
    frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }

  return { position, last, playing, speed, phase, seek, move, togglePlaying, animate };
}

/**
 * What each key does to a playback, by its code.
 * @param {Playback} playback
 * @param {KeyboardEvent} event
 * @param {{ownsArrows: boolean}} focus
 * @returns {Record<string, (() => void) | undefined>}
 */
export function stepKeys({ last, move, seek, togglePlaying }, { shiftKey, target }, { ownsArrows }) {
  const [back, forward] = [() => move(-1), () => move(1)];
  return {
    KeyJ: shiftKey ? () => seek(0) : back,
    KeyK: togglePlaying,
    KeyL: shiftKey ? () => seek(last.peek()) : forward,
    // What a presenter's remote control sends.
    PageUp: back,
    PageDown: forward,
    ...(!ownsArrows && { ArrowLeft: back, ArrowRight: forward }),
    ...(target === document.body && { Space: togglePlaying }),
  };
}
