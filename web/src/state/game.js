// Play mode. The page keeps the list of moves; Python says what they lead to.
import { computed } from "@preact/signals";
import { follow } from "../engine/ask.js";
import { run } from "../engine/python.js";
import { cellToward } from "./board.js";
import { report } from "./notices.js";
import { solvedBoard } from "./solution.js";
import { mode, scoped } from "./view.js";
import { board } from "./workspace.js";

/** @import {Note, Position} from "../types.js" */
/** @typedef {{moves: number[], position?: Position, hint?: {note: Note, move: number | null}}} Game */

/** The move that is not a cell: send the wave, throw the switches. */
export const ACT = -1;

export const game = scoped(
  () => board.value,
  () => /** @type {Game} */ ({ moves: [] }),
);

let queue = Promise.resolve();

/**
 * Turns are taken in order, each from the position that the last one left, however fast keys come.
 * @param {(before: Game, played: import("../types.js").Board) => Promise<Game>} turn
 */
function takeTurn(turn) {
  const played = solvedBoard.peek();
  if (!played) return queue;
  queue = queue
    .then(async () => {
      if (board.peek() !== played) return;
      const after = await turn(game.value, played);
      if (board.peek() === played) game.value = after;
    })
    .catch(report);
  return queue;
}

/** @param {(before: Game) => number[] | null} change gives the new moves, or null to leave the game as it is */
const replay = (change) =>
  takeTurn(async (before, played) => {
    const moves = change(before);
    if (!moves) return before;
    /** @type {Position} */
    const position = await run("play", { board: played, moves });
    return { moves: position.refused ? before.moves : moves, position };
  });

/** @param {number} move */
export const makeMove = (move) => replay(({ moves, position }) => (position?.done ? null : [...moves, move]));

/** @param {readonly [number, number]} way */
export const walk = (way) =>
  replay(({ moves, position }) => {
    const cell = position?.walker == null ? null : cellToward(board.peek(), position.walker, way);
    return cell === null || position?.done ? null : [...moves, cell];
  });

export const takeBack = () => replay(({ moves }) => moves.slice(0, -1));
export const restart = () => replay(() => []);

export const askForHint = () =>
  takeTurn(async (before, played) => ({
    ...before,
    hint: await run("hint", { board: played, moves: before.moves }),
  }));

follow(
  computed(() => (mode.value === "play" ? solvedBoard.value : null)),
  () => replay(({ moves }) => moves),
);
