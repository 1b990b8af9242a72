import { useRef } from "preact/hooks";
import { legendOf } from "../../puzzles/legend.js";
import { Swatch } from "../../puzzles/Picture.jsx";
import { t } from "../../words/words.js";
import { scenes } from "./scenes.js";

export function Legend() {
  const entries = legendOf(scenes.value[0]);
  // The scene changes at every frame of a stroke, and its legend hardly ever.
  const drawn = useRef({ labels: "", list: <ul /> });
  const labels = entries.map(({ label }) => label).join();
  if (labels !== drawn.current.labels) {
    const list = (
      <ul class="legend" aria-label={t("board.legend")}>
        {entries.map((entry) => (
          <li key={entry.label}>
            {entry.scene && <Swatch scene={entry.scene} cell={entry.cell} />}
            {entry.label}
          </li>
        ))}
      </ul>
    );
    drawn.current = { labels, list };
  }
  return drawn.current.list;
}
