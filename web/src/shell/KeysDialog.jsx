import { tools } from "../features/edit/strokes.js";
import { keyName } from "../features/edit/Inks.jsx";
import { puzzle } from "../session/workspace.js";
import { Dialog } from "../ui/Dialog.jsx";
import { t } from "../words/words.js";

/** @returns {[heading: string, rows: [keys: string, action: string][]][]} */
function groups() {
  const { name, inks, typed } = puzzle.value;
  /** @type {[string, string][]} */
  const inkRows = inks.map((ink) => [
    keyName(ink.keys[0]),
    t(`${name}.ink_${ink.name}`, { letter: ink.letter }),
  ]);
  /** @type {[string, string][]} */
  const toolRows = tools.value.map((tool) => [keyName(tool.key), t(`tool.${tool.name}`)]);
  /** @type {[string, string][]} */
  const typing = [["0–9", t("keys.digits")]];
  return [
    [
      t("keys.board"),
      [
        ["← ↑ → ↓", t("keys.move")],
        ["Home End PgUp PgDn", t("keys.jump")],
        ["Enter Space", t("keys.use")],
        ["Shift+→", t("keys.drag")],
        ["Delete", t("keys.erase")],
        ["Esc", t("keys.cancel")],
      ],
    ],
    [t("tool.label"), [...toolRows, ...(typed ? typing : inkRows)]],
    [
      t("keys.anywhere"),
      [
        ["Ctrl+Z", t("board.undo")],
        ["Ctrl+Y Ctrl+Shift+Z", t("board.redo")],
        ["Ctrl+V", t("keys.paste")],
        ["Ctrl+Enter", t("keys.check")],
        ["+ −", t("keys.zoom")],
        ["C", t("board.fit")],
        ["?", t("keys.title")],
      ],
    ],
    [
      t("keys.modes"),
      [
        ["K", t("keys.play_pause")],
        ["J L PgUp PgDn", t("keys.step")],
        ["Shift+J Shift+L", t("keys.ends")],
        ["H", t("keys.hint")],
        ["Backspace", t("keys.take_back")],
      ],
    ],
  ];
}

export function KeysDialog() {
  return (
    <Dialog wide title={t("keys.title")}>
      <div class="keys">
        {groups().map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(([keys, action]) => (
                <div key={keys}>
                  <dt>{action}</dt>
                  <dd>
                    {keys.split(" ").map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p class="small faint">{t("keys.pointer")}</p>
    </Dialog>
  );
}
