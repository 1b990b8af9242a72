// Puts the engines that have been built on the site. The module `virtual:engines` lists their files.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { ENGINES } from "./write.js";

const MODULE = "virtual:engines";

const languages = () => (existsSync(ENGINES) ? readdirSync(ENGINES) : []);

/** For the site's list of licences. */
export const engineNotices = () =>
  languages().map((name) => readFileSync(`${ENGINES}/${name}/legal/README.txt`, "utf8"));

/** @returns {import("vite").Plugin} */
export function engineFiles() {
  return {
    name: "engine-files",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const lists = languages().map((name) => `${name}: ${readFileSync(`${ENGINES}/${name}/files.json`)}`);
      return `export default { ${lists.join(", ")} };`;
    },
    writeBundle({ dir }) {
      for (const name of languages())
        cpSync(`${ENGINES}/${name}`, `${dir}/engines/${name}`, { recursive: true });
    },
  };
}
