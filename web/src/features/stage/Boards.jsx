import { mode } from "../../session/view.js";
import { board } from "../../session/workspace.js";
import { Effort, Sentence } from "../explain/Effort.jsx";
import { BoardCanvas } from "./BoardCanvas.jsx";

/**
 * The board; or two, each with its method's name and work, when methods are compared.
 * @param {Omit<Parameters<typeof BoardCanvas>[0], "side">} canvas
 */
export function Boards(canvas) {
  const compares = mode.value === "compare";
  const { width, height } = board.value;
  return (
    <div class="boards" style={{ "--aspect": Math.min(Math.max(width / height, 0.9), 1.7) }}>
      {(compares ? [0, 1] : [0]).map((side) => (
        <div key={side} class="pane">
          {compares && <Effort side={side} />}
          <BoardCanvas side={side} {...canvas} />
          {compares && <Sentence side={side} />}
        </div>
      ))}
    </div>
  );
}
