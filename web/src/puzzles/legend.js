import { effortLegend } from "../canvas/effort.js";
import { t } from "../words/words.js";
import { PUZZLES } from "./registry.js";

/**
 * What the marks in a scene mean.
 * @param {import("../types.js").Scene} scene
 */
export function legendOf(scene) {
  const puzzle = PUZZLES[scene.board.puzzle];
  return [
    ...puzzle.legend(scene),
    ...(scene.queued
      ? [
          {
            label: t("legend.queued"),
            scene: { board: puzzle.blank(2, 2), queued: [3] },
            cell: 3,
            isDetail: true,
            occurs: () => Boolean(scene.queued?.length),
          },
        ]
      : []),
    ...(scene.effort ? effortLegend(scene.board, scene.effort, puzzle.blank(2, 2)) : []),
  ];
}
