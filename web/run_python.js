// Runs a Python file under Pyodide, in a folder: node run_python.js FILE FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [file, folder] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", folder);
pyodide.FS.chdir("/work");
try {
  pyodide.runPython(readFileSync(file, "utf8"));
} catch (error) {
  console.error(String(error)); // Node's own report would quote all of Pyodide's source.
  process.exitCode = 1;
}
