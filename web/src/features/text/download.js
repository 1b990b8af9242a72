// Saving text as a file named after the puzzle, or after its set.
import { Fault } from "../../model/fault.js";
import { contentOf, MAX_INFLATED_MB, writeFragment, writeView } from "../../model/link.js";
import { siteAddress } from "../../session/address.js";
import { puzzleName, sheet } from "../../session/workspace.js";
import { download } from "../../ui/controls.jsx";
import { attempt } from "../../ui/notices.js";
import { writeSheet } from "./typing.js";

/** @param {() => Promise<string>} write */
export function downloadText(write, name = `${puzzleName.value}.txt`) {
  attempt(async () => download(await write(), name));
}

export const setFileName = () => `${puzzleName.value}-set.txt`;

/**
 * The file holds the set's link, which no browser's limit cuts there.
 * @param {import("../../types.js").SetSheet} set
 * @param {import("../../model/link.js").LinkView} [view]
 */
export const downloadSet = (set, view = {}) =>
  downloadText(async () => {
    const fragment = await writeFragment(contentOf(set), { limit: Number.POSITIVE_INFINITY });
    if (!fragment) throw new Fault({ code: "set.too_large_for_file", values: { limit: MAX_INFLATED_MB } });
    return `${siteAddress()}${fragment}${writeView(view)}\n`;
  }, setFileName());

/** As a judge's input. */
export const downloadSheet = () => downloadText(() => writeSheet(sheet.value));
