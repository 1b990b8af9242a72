// The address bar follows the board and the view. It is cleared rather than left stale.
import { computed, effect, signal } from "@preact/signals";
import { MAX_LINK, writeFragment, writeView } from "./link.js";
import { linkView } from "./view.js";
import { settledBoard } from "./workspace.js";

/** Browsers refuse more than about three changes of address a second. */
const PAUSE_MS = 350;

const written = signal(/** @type {{board: object, fragment: string | null} | null} */ (null));

/** The address of the site itself. */
export const site = new URL("./", location.href).href;

/** The current fragment: undefined while it is being made, null if the board is too large for one. */
export const fragment = computed(() => {
  if (written.value?.board !== settledBoard.value) return undefined;
  const whole = written.value.fragment && written.value.fragment + writeView(linkView());
  return whole && site.length + whole.length <= MAX_LINK ? whole : null;
});

/** @param {boolean} keepUntilChanged leave a link that could not be opened, until the visitor moves on */
export function followWithAddress(keepUntilChanged) {
  const first = settledBoard.peek();
  effect(() => {
    const board = settledBoard.value;
    const stop = new AbortController();
    writeFragment(board, stop.signal).then(
      (made) => {
        if (!stop.signal.aborted) written.value = { board, fragment: made };
      },
      (error) => stop.signal.aborted || reportError(error),
    );
    return () => stop.abort();
  });

  let holding = keepUntilChanged;
  let shownFor = first; // the board whose link is in the address bar
  let allowance = 20; // changes that may be made at once
  setInterval(() => {
    allowance = Math.min(allowance + 1, 20);
    update();
  }, PAUSE_MS);

  function update() {
    const [board, known] = [settledBoard.value, fragment.value];
    holding &&= board === first;
    if (holding || (known === undefined && board === shownFor)) return;
    // The last of the allowance is kept for clearing the address.
    const next = allowance > 1 ? (known ?? "") : board === shownFor ? location.hash : "";
    if (next === location.hash || allowance < 1) return;
    allowance -= 1;
    shownFor = board;
    history.replaceState(null, "", next || location.pathname + location.search);
  }
  effect(update);
}
