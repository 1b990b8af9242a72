// Figures as files: a PNG of one, or a GIF of several.
import { Fault } from "../../model/fault.js";
import { drawFigure } from "./figure.js";
import { layOut } from "./layout.js";

/** @import {Figure} from "./layout.js" */
/** @typedef {{dark: boolean, signal: AbortSignal, onProgress: (done: number) => void}} Making */

const COLOURS = 127; // and one that lets the frame before show through
const LAST_FRAME_MS = 3000;
/** The most that a canvas may have on an iPhone. */
const MOST_PIXELS = 2 ** 24;

/**
 * @param {Figure} figure
 * @param {string} name
 * @param {Making} making
 * @returns {Promise<File>}
 */
export function toPng(figure, name, { dark }) {
  const [canvas, sharp] = [document.createElement("canvas"), layOut([figure], 3)];
  drawFigure(
    canvas,
    figure,
    9 * sharp.width * sharp.height > MOST_PIXELS ? layOut([figure], 2) : sharp,
    dark,
  );
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(new File([png], `${name}.png`, { type: png.type })) : reject(new RangeError()),
    ),
  );
}

/**
 * Each frame holds only the pixels that have changed.
 * @param {Figure[]} frames
 * @param {string} name
 * @param {Making & {seconds: number}} making for each frame
 */
export async function toGif(frames, name, { dark, seconds, signal, onProgress }) {
  const { GIFEncoder, applyPalette, quantize } = await import("gifenc").catch((cause) => {
    throw new Fault({ code: "share.not_loaded", values: {} }, { cause });
  });
  const [canvas, layout, gif] = [document.createElement("canvas"), layOut(frames, 2), GIFEncoder()];
  canvas.getContext("2d", { willReadFrequently: true });
  let before = new Uint32Array();
  for (const [index, frame] of frames.entries()) {
    const { data, width, height } = drawFigure(canvas, frame, layout, dark).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
    const pixels = new Uint32Array(data.buffer);
    const changed = new Uint8ClampedArray(pixels.filter((pixel, at) => !at || pixel !== before[at]).buffer);
    const palette = quantize(changed, COLOURS);
    const [colours, indices] = [
      applyPalette(changed, palette),
      new Uint8Array(pixels.length).fill(palette.length),
    ];
    for (let at = 0, next = 0; at < pixels.length; at++)
      if (!at || pixels[at] !== before[at]) indices[at] = colours[next++];
    gif.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      transparent: index > 0,
      transparentIndex: palette.length,
      dispose: 1, // leave it in place
      delay: Math.max(1000 * seconds, index === frames.length - 1 ? LAST_FRAME_MS : 0),
    });
    before = pixels;
    onProgress((index + 1) / frames.length);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  gif.finish();
  return new File([gif.bytes()], `${name}.gif`, { type: "image/gif" });
}
