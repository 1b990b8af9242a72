import { useEffect, useState } from "preact/hooks";
import { run } from "../engine/python.js";
import { Thumbnail } from "./Picture.jsx";

/**
 * A board's thumbnail. If `solved`, its result is drawn as soon as Python has it.
 * @param {{board: import("../types.js").Board, solved?: boolean, width: number, height: number}} props
 */
export function Preview({ board, solved, ...area }) {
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
  return <Thumbnail scene={scene?.board === board ? scene : { board }} {...area} />;
}
