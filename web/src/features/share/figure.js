// Pictures to publish: the board with a heading, its legend and a caption, as a PNG or a GIF.
import { fit, gutters } from "../../canvas/camera.js";
import { inkFor } from "../../canvas/colour.js";
import { prepare } from "../../canvas/paint.js";
import { FONT } from "../../canvas/pen.js";
import { lazy } from "../../model/lazy.js";
import { drawScene, drawSwatch } from "../../puzzles/draw.js";
import { legendOf } from "../../puzzles/legend.js";
import { countedFrom } from "../../words/coordinates.js";

/** @import {LegendEntry, Scene} from "../../types.js" */
/** @typedef {{title: string, parts: {scene: Scene, caption: string}[]}} Figure */

// Narrow, so that the words stay legible when a blog scales the picture to a phone.
const WIDTH = 440;
const PADDING = 16;
const SWATCH = 20;
const LINE = 22;
const TALLEST_BOARD = 440;
const CAPTION_FONT = `400 15px ${FONT}`;
const LEGEND_FONT = `400 13px ${FONT}`;

const ruler = lazy(
  () => /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d")),
);

/**
 * @param {string} text
 * @param {string} font
 */
const widthOf = (text, font) => Object.assign(ruler(), { font }).measureText(text).width;

/** @param {string} text */
function wrap(text) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer, CAPTION_FONT) <= WIDTH - 2 * PADDING)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const indentOf = (/** @type {LegendEntry} */ entry) => (entry.scene ? SWATCH + 6 : 0);

/** @param {LegendEntry[]} entries */
function flow(entries) {
  let [x, row] = [PADDING, 0];
  return entries.map((entry) => {
    const width = indentOf(entry) + widthOf(entry.label, LEGEND_FONT);
    if (x > PADDING && x + width > WIDTH - PADDING) [x, row] = [PADDING, row + 1];
    x += width + 14;
    return { entry, x: x - width - 14, y: row * (SWATCH + 6) };
  });
}

/**
 * One layout for all the frames, so that nothing jumps in an animation.
 * @param {Figure[]} frames
 */
function layOut(frames) {
  const { board } = frames[0].parts[0].scene;
  const { size } = fit(board, { width: WIDTH - PADDING, height: TALLEST_BOARD });
  const area = { width: WIDTH - PADDING, height: Math.ceil(size * board.height) + gutters(board).top + 10 };
  const parts = frames.flatMap((frame) => frame.parts);
  const captions = Math.max(...parts.map(({ caption }) => wrap(caption).length)) * LINE + 4;
  const entries = new Map(parts.flatMap(({ scene }) => legendOf(scene)).map((entry) => [entry.label, entry]));
  const legend = flow([...entries.values()]);
  const legendTop = 42 + frames[0].parts.length * (area.height + captions) + 6;
  return {
    area,
    captions,
    legend,
    legendTop,
    height: legendTop + (legend.at(-1)?.y ?? 0) + SWATCH + PADDING,
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Figure} figure
 * @param {ReturnType<typeof layOut>} layout
 * @param {{dark: boolean, ratio: number}} how
 */
function drawFigure(canvas, figure, { area, captions, legend, legendTop, height }, { dark, ratio }) {
  const context = prepare(canvas, { width: WIDTH, height }, ratio);
  const ink = inkFor(dark);
  /** @type {(text: string, x: number, y: number, font: string) => void} */
  const write = (text, x, y, font) => {
    Object.assign(context, { font, fillStyle: ink.text, textAlign: "left", textBaseline: "middle" });
    context.fillText(text, x, y, WIDTH - x - PADDING);
  };
  /** @type {(x: number, y: number, draw: () => void) => void} */
  const at = (x, y, draw) => {
    context.save();
    context.translate(x, y);
    draw();
    context.restore();
  };

  context.fillStyle = ink.paper;
  context.fillRect(0, 0, WIDTH + 1, height + 1);
  write(figure.title, PADDING, 26, `700 18px ${FONT}`);
  for (const [index, { scene, caption }] of figure.parts.entries()) {
    const top = 42 + index * (area.height + captions);
    at(PADDING / 2, top, () =>
      drawScene(context, scene, {
        camera: fit(scene.board, area),
        area,
        dark,
        firstNumber: Number(countedFrom.peek()),
      }),
    );
    for (const [row, line] of wrap(caption).entries())
      write(line, PADDING, top + area.height + (row + 0.5) * LINE, CAPTION_FONT);
  }
  for (const { entry, x, y } of legend) {
    const { scene, cell } = entry;
    if (scene) at(Math.round(x), legendTop + y, () => drawSwatch(context, { scene, cell }, SWATCH, dark));
    write(entry.label, x + indentOf(entry), legendTop + y + SWATCH / 2, LEGEND_FONT);
  }
  return context;
}

/**
 * @param {Figure} figure
 * @param {boolean} dark
 * @returns {Promise<Blob>}
 */
export function toPng(figure, dark) {
  const canvas = document.createElement("canvas");
  drawFigure(canvas, figure, layOut([figure]), { dark, ratio: 3 });
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new RangeError()))),
  );
}

/**
 * @param {Figure[]} frames
 * @param {{dark: boolean, delay: number, signal: AbortSignal, onProgress: (done: number) => void}} how
 */
export async function toGif(frames, { dark, delay, signal, onProgress }) {
  const { GIFEncoder, applyPalette, quantize } = await import("gifenc");
  const [canvas, layout, gif] = [document.createElement("canvas"), layOut(frames), GIFEncoder()];
  canvas.getContext("2d", { willReadFrequently: true });
  for (const [index, frame] of frames.entries()) {
    const context = drawFigure(canvas, frame, layout, { dark, ratio: 1.5 });
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    const palette = quantize(data, 128);
    const held = index === frames.length - 1 ? Math.max(delay, 2000) : delay;
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: held });
    onProgress((index + 1) / frames.length);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
