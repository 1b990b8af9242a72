// A declared puzzle's tiles and marks in words: for the legend, and for a screen reader.
import { boardFrom } from "../../model/board.js";
import { about } from "../../model/catalogue.js";
import { listIn, UNSET } from "../../model/trace.js";
import { t } from "../../words/words.js";
import { lettersOf, marksOf, numbersAt } from "./marks.js";

/** @import {LegendEntry, Scene} from "../../types.js" */
/** @import {Shown} from "./marks.js" */

/**
 * Tiles that share a name, such as fish of each size, are one kind.
 * @param {string} puzzle
 */
export function kindsOfTile(puzzle) {
  const { tiles } = about(puzzle);
  return [...new Set(tiles.map(({ name }) => name))].map((name) => ({
    label: t(`${puzzle}.ink_${name}`, { letter: "" }).trim(),
    tiles: tiles.filter((tile) => tile.name === name),
  }));
}

/**
 * @param {Scene} scene
 * @param {Shown} mark
 * @returns {LegendEntry[]}
 */
function entriesOf({ board, step }, mark) {
  const label = (plane = 0) => t(`${board.puzzle}.legend_${mark.layer}`, { plane });
  const blank = about(board.puzzle).tiles[0].letter;
  /** @type {(cells: number, numbers: number[]) => Scene} */
  const sample = (cells, numbers) => {
    const result = {
      [mark.layer]: Int32Array.from(numbers),
      ...("label" in mark && { [mark.label]: Int32Array.of(2) }),
    };
    const shown = step && { ...step, values: {}, layers: () => result };
    return { board: boardFrom(board.puzzle, blank.repeat(cells)), result, step: shown };
  };
  if (mark.kind === "becomes") return [];
  if (mark.kind === "path") return [{ label: label(), scene: sample(3, [0, 1, 2]), cell: 1 }];
  if (mark.kind === "actor") return [{ label: label(), scene: sample(1, [0]) }];
  const planes = Array.from(
    { length: mark.numbers.length / (board.width * board.height) },
    (_, plane) => plane,
  );
  return planes.map((plane) => ({
    label: label(plane),
    scene: sample(
      1,
      planes.map((each) => (each === plane ? 1 : UNSET)),
    ),
  }));
}

/**
 * @param {Scene} scene
 * @returns {LegendEntry[]}
 */
export function legend(scene) {
  const [{ puzzle }, marks] = [scene.board, marksOf(scene)];
  const isActor = (/** @type {string} */ letter) =>
    marks.some((mark) => mark.kind === "actor" && mark.letter === letter);
  const tiles = kindsOfTile(puzzle).flatMap(({ label, tiles: [{ letter }] }) =>
    isActor(letter) ? [] : { label, scene: { board: boardFrom(puzzle, letter) } },
  );
  return [...tiles, ...marks.flatMap((mark) => entriesOf(scene, mark))];
}

/** @type {import("../../types.js").Puzzle["describe"]} */
export function describe(scene, cell) {
  const [{ puzzle }, marks] = [scene.board, scene.stale ? [] : marksOf(scene)];
  const letter = String.fromCharCode(lettersOf(scene, marks)(cell));
  const tile = about(puzzle).tiles.find((each) => each.letter === letter);
  const told = marks.flatMap((mark) => {
    const label = (plane = 0) => t(`${puzzle}.legend_${mark.layer}`, { plane });
    if (mark.kind === "becomes") return [];
    if (mark.kind === "path" || mark.kind === "actor")
      return listIn(mark.numbers).includes(cell) ? label() : [];
    return numbersAt(scene, mark, cell).map(([plane, value]) => `${label(plane)}: ${value}`);
  });
  return [t(`${puzzle}.ink_${tile?.name}`, { letter }), ...told].join(", ");
}
