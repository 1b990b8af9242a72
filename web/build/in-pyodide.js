// Runs one of this folder's Python scripts in Pyodide, since only the interpreter that will load
// bytecode can write it. The script sees the project at /project. A second argument names a standard library.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [script, stdLibURL] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({
    stdLibURL,
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
  });
  pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
  pyodide.runPython(readFileSync(new URL(script, import.meta.url), "utf8"));
} catch (error) {
  // Left uncaught, Node would print a line of Pyodide's source that is a megabyte long.
  console.error(String(error));
  process.exit(1);
}
