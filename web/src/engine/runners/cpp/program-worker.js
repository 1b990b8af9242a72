// Runs a compiled program, in a sandbox apart from the compiler's.
import { expose } from "comlink";
import { execute } from "./execute.js";

/** @typedef {{program: BufferSource, usesWideNumbers: boolean}} Built */

/** The search in build/engines/cpp/search.cpp takes this long natively. NATIVE_NOTE */
const NATIVE_SECONDS = 0.1;

// A fault's trace must reach through the library's calls to the program's own.
Error.stackTraceLimit = 40;

/** @type {{module: WebAssembly.Module, usesWideNumbers: boolean}} */
let loaded;
/** @type {WebAssembly.Module | undefined} */
let search;

const api = {
  /** @param {Built} built */
  async load({ program, usesWideNumbers }) {
    loaded = { module: await WebAssembly.compile(program), usesWideNumbers };
  },

  /** @param {import("../contract.js").Run} run */
  run: (run) => execute(loaded.module, run, loaded.usesWideNumbers),

  /** @param {ArrayBuffer} program */
  async slowness(program) {
    search ??= await WebAssembly.compile(program);
    const { seconds } = await execute(search, { text: "", inputs: [], outputs: [], timeLimit: 30 }, false);
    return seconds / NATIVE_SECONDS;
  },
};

/** @typedef {typeof api} Api */

expose(api);
