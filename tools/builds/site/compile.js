/**
 * node compile.js FOLDER LEVEL: replaces each .py file with its .pyc, optimised to that level.
 * Only Pyodide's own Python can write byte code for it.
 */

import { loadPyodide } from "pyodide";

const [folder, level] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", folder);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in list(Path("/source").rglob("*.py")):
    name, mode = path.relative_to("/source"), PycInvalidationMode.UNCHECKED_HASH
    compile(str(path), f"{path}c", str(name), True, ${Number(level)}, mode)
    path.unlink()
`);
