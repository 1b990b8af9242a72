// Holds clang, in a sandbox. The build appends clang's own module to this one, and sets `llvm` to its exports.
import { expose } from "comlink";
import { compile } from "./compile.js";
import { instrument } from "./instrument.js";
import { codeOf } from "./source.js";
import { toolchain } from "./toolchain.js";

/** @type {Record<string, ArrayBuffer>} */
let resources = {};
/** @type {import("./toolchain.js").Toolchain} */
let tools;
/** @type {{linked: Uint8Array, addressOf: (offset: number) => number | undefined}} */
let last;

// Clang fetches its files from beside its own address, and a data: address has nothing beside it.
Object.assign(globalThis, {
  URL: class extends String {},
  fetch: async (/** @type {object} */ path) =>
    new Response(resources[`${path}`.replace("./", "")], { headers: { "content-type": "application/wasm" } }),
});

const api = {
  /** @param {Record<string, ArrayBuffer>} files */
  async start({ headers, precompiled, support, margin, ...rest }) {
    const { llvm } = /** @type {{llvm: import("./toolchain.js").Llvm}} */ (
      /** @type {unknown} */ (globalThis)
    );
    resources = rest;
    await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
    resources = {};
    tools = toolchain(llvm, {
      ...JSON.parse(new TextDecoder().decode(headers)),
      "library.pch": new Uint8Array(precompiled),
      "margin.o": new Uint8Array(margin),
      "support.o": new Uint8Array(support),
    });
  },

  /**
   * Throws if clang itself fails.
   * @param {string} source
   * @returns {Promise<import("./program-worker.js").Built | import("../contract.js").Uncompiled>}
   */
  async compile(source) {
    const linked = await compile(tools, source);
    if ("errors" in linked) return linked;
    const { program, addressOf } = instrument(linked);
    last = { linked, addressOf };
    return { program, usesWideNumbers: /\b(?:long|u?int64_t)\b/.test(codeOf(source)) };
  },

  /**
   * The innermost place of a stack trace that is in the last program's own source, as "main.cpp:LINE:COLUMN".
   * @param {number[]} offsets
   */
  async locate(offsets) {
    const addresses = offsets.flatMap((offset) => last.addressOf(offset) ?? []);
    const places = addresses.length ? await tools.symbolize(last.linked, addresses) : "";
    return /main\.cpp:[1-9]\d*(?::[1-9]\d*)?/.exec(places)?.[0] ?? "";
  },
};

/** @typedef {typeof api} Api */

expose(api);
