// Saving text as a file named after the puzzle.
import { puzzleName, sheet } from "../../session/workspace.js";
import { download } from "../../ui/controls.jsx";
import { attempt } from "../../ui/notices.js";
import { writeSheet } from "./typing.js";

/** @param {() => Promise<string>} write */
export function downloadText(write) {
  const name = `${puzzleName.value}.txt`;
  attempt(async () => download(await write(), name));
}

export const downloadSheet = () => downloadText(() => writeSheet(sheet.value));
