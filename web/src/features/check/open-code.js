// A program that arrives from outside the editor: pasted on the page, dropped on it, or chosen as a file.
import { batch } from "@preact/signals";
import { run, whenReady } from "../../engine/python.js";
import { Fault } from "../../model/fault.js";
import { chooseMode } from "../../session/view.js";
import { puzzleName } from "../../session/workspace.js";
import { attempt } from "../../ui/notices.js";
import { readFile } from "../text/open-file.js";
import { language, replaceCode, restoreProgram } from "./code.js";
import { languageOf, languageOfFile } from "./languages.js";

const MAX_SOURCE_KB = 512;

/**
 * @param {string} source
 * @param {import("./languages.js").Language} [itsLanguage]
 */
export function openCode(source, itsLanguage = languageOf(source, language.peek())) {
  batch(() => {
    replaceCode(source.replace(/\r\n?/g, "\n"), itsLanguage);
    chooseMode("check");
  });
}

/** Whether a file's code is on its way to the editor. A check that is asked for meanwhile waits for it. */
export let arriving = Promise.resolve();

/** @param {File} file */
export function openCodeFile(file) {
  const puzzle = puzzleName.peek();
  arriving = attempt(async () => {
    if (file.size > MAX_SOURCE_KB * 1024)
      throw new Fault({ code: "code.file_too_large", values: { name: file.name, limit: MAX_SOURCE_KB } });
    const saved = await readFile(file);
    await whenReady(new AbortController().signal, ["check"]);
    const source = await run("read_source", { saved });
    const itsLanguage = languageOfFile(file.name) ?? languageOf(source, language.peek()) ?? language.peek();
    if (puzzle === puzzleName.peek()) openCode(source, itsLanguage);
    else restoreProgram(puzzle, itsLanguage, source);
  });
}
