// A program's layers over the puzzle's own picture of the board, in the colours and places of a method's.
import { css, inkFor, mix } from "../../canvas/colour.js";
import { HEAT, LEAST_FOR_NUMBERS, PLACES, PLANES } from "../../puzzles/declared/draw.js";
import { PUZZLES } from "../../puzzles/registry.js";
import { cellOf, isLayer, JOIN, READ, TAKE, WRITE } from "./log.js";
import { LARGEST_SHADED } from "./memory.js";

/** @import {Pen} from "../../canvas/pen.js" */
/** @import {Viewing} from "./viewing.js" */
/** @typedef {{variable: number, plane: number, colour: number}} Sheet one plane of a layer */
/** @typedef {{changed: Set<number>, read: Set<number>}} Touched */

const WRONG = { light: "#d1001f", dark: "#ff5c70" };
const MOST_FRAMED = 5000;
/** Where cells are under so many pixels, values are enlarged as far as there is room, by how many there are. */
const [LEGIBLE, ENLARGED] = [64, [1, 1.5, 1.25]];

/**
 * Those that are switched on, in the program's order.
 * @param {Viewing} viewing
 * @returns {Sheet[]}
 */
export function sheetsOf({ run, held, cells, shown }) {
  const layers = shown.value.filter((number) => isLayer(run.variables[number])).sort((a, b) => a - b);
  return layers
    .flatMap((variable) =>
      Array.from({ length: held[variable].places.length / cells }, (_, plane) => ({ variable, plane })),
    )
    .map((sheet, at) => ({ ...sheet, colour: PLANES[at % PLANES.length] }));
}

/** @param {string} text as it fits in a cell */
function short(text) {
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text) ? "✓" : "✗";
  if (/^inf$/i.test(text) || Number(text) >= 10 * LARGEST_SHADED) return "∞";
  const bare = text.replace(/^'(.+)'$/, "$1").replaceAll(" ", "");
  return bare.length > 6 ? `${bare.slice(0, 5)}…` : bare;
}

/**
 * @param {Viewing} viewing
 * @param {Touched | null} touched by the line that is pointed at, which is shown in place of the step's own cells
 * @param {boolean} dark
 * @returns {import("../../types.js").Painter}
 */
export function painterOf(viewing, touched, dark) {
  const { run, board, cells } = viewing;
  const [{ held, events, step }, sheets, ink] = [viewing.moment.value, sheetsOf(viewing), inkFor(dark)];
  const plain = PUZZLES[board.puzzle].painter({ board }, dark);

  /** @type {(sheet: Sheet, cell: number) => number} */
  const textAt = ({ variable, plane }, cell) => {
    const text = held[variable].places[plane * cells + cell];
    return text === run.variables[variable].drawn?.blank ? 0 : text;
  };
  /** @type {(sheet: Sheet, cell: number) => boolean} whether the program has put it there since setting it up */
  const isNew = (sheet, cell) => {
    const [text, { drawn }] = [textAt(sheet, cell), run.variables[sheet.variable]];
    return (
      text > 0 && (drawn?.kind === "keys" || text !== held[sheet.variable].given[sheet.plane * cells + cell])
    );
  };
  /** @param {number} cell */
  function tintAt(cell) {
    const sheet = sheets.find((each) => isNew(each, cell));
    if (!sheet) return 0;
    const [number, { highest }] = [Number(run.texts[textAt(sheet, cell)]), held[sheet.variable]];
    const isShaded = highest > 1 && number >= 0 && number <= highest;
    return isShaded ? HEAT[Math.floor((number * (HEAT.length - 1)) / highest)] : sheet.colour;
  }

  /** @type {(sheet: Sheet, cell: number) => string} with its plane, once the colours no longer tell that */
  function labelOf(sheet, cell) {
    const text = short(run.texts[textAt(sheet, cell)]);
    if (sheets.length <= PLANES.length || held[sheet.variable].places.length === cells) return text;
    return text === "✓" ? `✓${sheet.plane}` : `${sheet.plane}:${text}`;
  }

  /** @type {(pen: Pen, cell: number) => void} */
  function drawValues(pen, cell) {
    const places =
      sheets.length > 1 ? PLACES[sheets.length > 2 ? 1 : 0] : [/** @type {[number, number]} */ ([50, 50])];
    const present = sheets.filter((sheet) => textAt(sheet, cell)).slice(0, places.length);
    for (const [at, sheet] of present.entries()) {
      const [text, colour] = [labelOf(sheet, cell), css(sheet.colour)];
      const place = places[sheets.length > places.length ? at : sheets.indexOf(sheet)];
      if (isNew(sheet, cell)) pen.badge(colour, "#fff", text, place);
      else pen.badge(`${ink.paper}d0`, ink.faint, text, place);
    }
  }

  /** @param {number[]} kinds */
  const cellsOf = (...kinds) =>
    new Set(events.flatMap((event) => (kinds.includes(event.kind) ? cellOf(event, cells) : [])));
  const { changed, read } = touched ?? { changed: cellsOf(WRITE, JOIN, TAKE), read: cellsOf(READ) };
  const wrong = run.finding?.wrong;
  return {
    ground: (cell) => (tintAt(cell) ? mix(plain.ground(cell), tintAt(cell), 0.75) : plain.ground(cell)),
    backdrop: plain.backdrop ?? plain.ground,
    glyph(pen, cell) {
      plain.glyph(pen, cell);
      const tint = tintAt(cell);
      pen.context.globalAlpha = pen.size < LEAST_FOR_NUMBERS ? 0.7 : 0.35;
      if (tint) pen.box(css(tint), [2, 2, 98, 98]);
      pen.context.globalAlpha = 1;
    },
    overlay(pen) {
      plain.overlay?.(pen);
      // Over the puzzle's own overlay, where a wire or a walker would hide them.
      for (const cell of pen.size < LEAST_FOR_NUMBERS ? [] : inView(pen, board))
        pen.around(pen.centre(cell), Math.min(pen.size * (ENLARGED[sheets.length] ?? 1), LEGIBLE), () =>
          drawValues(pen, cell),
        );
      const colour = touched ? ink.story : ink.text;
      for (const cell of [...read].slice(0, MOST_FRAMED))
        if (!changed.has(cell)) pen.frame(colour, cell, [10, 14]);
      for (const cell of [...changed].slice(0, MOST_FRAMED)) if (cell >= 0) pen.frame(colour, cell);
      if (wrong && step >= wrong.step) pen.frame(WRONG[dark ? "dark" : "light"], wrong.place % cells);
    },
  };
}

/**
 * @param {Pen} pen
 * @param {import("../../types.js").Board} board
 */
function* inView({ context }, { width, height }) {
  const toBoard = context.getTransform().inverse();
  const [from, to] = [
    { x: 0, y: 0 },
    { x: context.canvas.width, y: context.canvas.height },
  ].map((corner) => toBoard.transformPoint(corner));
  for (let row = Math.max(Math.floor(from.y / 100), 0); row < Math.min(to.y / 100, height); row++)
    for (let column = Math.max(Math.floor(from.x / 100), 0); column < Math.min(to.x / 100, width); column++)
      yield row * width + column;
}
