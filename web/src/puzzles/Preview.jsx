import { useEffect, useState } from "preact/hooks";
import { run } from "../engine/python.js";
import { Thumbnail } from "./Picture.jsx";

/**
 * A board's scene. If `solved`, it gains its result as soon as Python has that.
 * @param {import("../types.js").Board} board
 * @param {boolean} [solved]
 * @returns {import("../types.js").Scene}
 */
export function useScene(board, solved) {
  const [scene, setScene] = useState(/** @type {import("../types.js").Scene | null} */ (null));
  useEffect(() => {
    const stop = new AbortController();
    // Without Python the bare board will do, and the page says elsewhere why there is none.
    if (solved)
      run("preview", { board }, stop).then(
        (result) => setScene({ board, result }),
        () => {},
      );
    return () => stop.abort();
  }, [board, solved]);
  return scene?.board === board ? scene : { board };
}

/** @param {{board: import("../types.js").Board, solved?: boolean, width: number, height: number}} props */
export function Preview({ board, solved, ...area }) {
  return <Thumbnail scene={useScene(board, solved)} {...area} />;
}
