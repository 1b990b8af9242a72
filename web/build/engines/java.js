// Builds the Java engine: TraceJVM's core profile, unchanged, and the code that drives it.
import { readdirSync, readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { decompress } from "fzstd";
// @ts-expect-error it has no types
import { extract } from "tar-stream";
import { bundle, writeEngine } from "./write.js";

const PACKAGES = new URL("../../node_modules/", import.meta.url);
const RELEASE = new URL("@tracecode/tracejvm/runtime-release/", PACKAGES);
const RUNNER = new URL("../../src/engine/runners/java/", import.meta.url);

/** Paths in the release, by the names that the runner knows. */
const FILES = {
  javac: "compiler/compiler.wasm",
  javacRuntime: "compiler/compiler.wasm-runtime.js",
  javacLibrary: "compiler/compile-classlib-teavm.bin",
  jvm: "bjvm_main.wasm",
  jar: "profiles/core/jdk23.jar",
  modules: "profiles/core/jdk23/lib/modules",
  "module-packages.map": "profiles/core/jdk23/lib/module-packages.map",
  "tzdb.dat": "profiles/core/jdk23/lib/tzdb.dat",
  "default.policy": "profiles/core/jdk23/lib/security/default.policy",
  "java.policy": "profiles/core/jdk23/conf/security/java.policy",
  "java.security": "profiles/core/jdk23/conf/security/java.security",
};

/** The package's own unpacker needs Node 22. @param {string} name */
async function unpack(name) {
  const entries = extract();
  entries.end(decompress(readFileSync(new URL(name, RELEASE))));
  /** @type {Record<string, Buffer>} */
  const files = {};
  for await (const entry of entries) files[entry.header.name] = await buffer(entry);
  return files;
}

/** @type {(version: string, jdk: {repository: string, revision: string}) => string} */
const readme = (version, jdk) => `The Java engine

Java is compiled and run by TraceJVM ${version} (the npm package @tracecode/tracejvm), unmodified. It is under the
GNU Affero General Public License, version 3 only, and comes with no warranty. Its source, with the scripts
that build it, is at https://github.com/tracecodeapp/tracejvm.

The code that drives it on this site is under the same licence. Its source is served in
engines/java/legal/source/, as these files: ${Object.keys(sources).join(", ")}.
In the site's repository they are in web/src/engine/runners/java/tracejvm/.

TraceJVM contains b-jvm (MIT), TeaVM-javac (Apache 2.0), Effect (MIT) and parts of OpenJDK (GPL version 2 with
the Classpath Exception), whose source is at ${jdk.repository}, revision
${jdk.revision}. Their notices are in engines/java/legal/: begin with
THIRD_PARTY_NOTICES.md and CORRESPONDING_SOURCE.md. The folder source/ that the latter describes is part of
TraceJVM's own hosted release, and not of this site.
`;

const manifest = JSON.parse(readFileSync(new URL("manifest.json", RELEASE), "utf8"));
const release = await unpack(manifest.archive.path);
const driver = new URL("tracejvm/", RUNNER);
const sources = Object.fromEntries(
  readdirSync(driver).map((name) => [name, readFileSync(new URL(name, driver))]),
);
const notices = Object.entries(release).filter(([path]) => path.startsWith("legal/"));

writeEngine(
  "java",
  {
    frame: await bundle(new URL("frame.js", RUNNER)),
    worker: await bundle(new URL("worker.js", driver)),
    ...Object.fromEntries(Object.entries(FILES).map(([name, path]) => [name, release[path]])),
  },
  {
    ...Object.fromEntries(notices.map(([path, content]) => [path.slice("legal/".length), content])),
    ...Object.fromEntries(Object.entries(sources).map(([name, content]) => [`source/${name}`, content])),
    "EFFECT-MIT.txt": readFileSync(new URL("effect/LICENSE", PACKAGES)),
    "README.txt": readme(
      manifest.package.version,
      JSON.parse(String(release["release.json"])).runtime.source,
    ),
  },
);
