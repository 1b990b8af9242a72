// Runs one of this folder's Python scripts in Pyodide, since only the interpreter that will load
// bytecode can write it. The script sees the project at /project.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
try {
  pyodide.runPython(readFileSync(new URL(process.argv[2], import.meta.url), "utf8"));
} catch (error) {
  // Left uncaught, Node would print a line of Pyodide's source that is a megabyte long.
  console.error(String(error));
  process.exit(1);
}
