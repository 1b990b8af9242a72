import { ExternalLink } from "lucide-preact";
import { puzzleName, settledBoard } from "../state/workspace.js";
import { t } from "../words.js";
import { Boards } from "./Boards.jsx";
import { Failure } from "./Failure.jsx";
import { Legend } from "./Legend.jsx";
import { Player } from "./Player.jsx";

/** @param {{opened: boolean}} props */
export function Embed({ opened }) {
  const { width, height } = settledBoard.value;
  const puzzle = t(`${puzzleName.value}.title`);
  return (
    <main class="embed">
      <div class="spread">
        <h1>{opened ? puzzle : "pysolvers"}</h1>
        <a class="with-icon" href={`./${location.hash}`} target="_blank" rel="noopener">
          {t("share.open_in")}
          <ExternalLink aria-hidden="true" />
        </a>
      </div>
      <Failure />
      {opened && (
        <>
          <Boards role="img" aria-label={t("board.picture", { puzzle, width, height })} />
          <Legend />
          <Player />
        </>
      )}
    </main>
  );
}
