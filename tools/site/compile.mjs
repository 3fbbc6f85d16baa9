// Runs precompile.py in the Pyodide of the folder that Node.js is started in, on its sources.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip", { extractDir: "/app" });
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
for (const name of ["stdlib.zip", "game.zip"]) writeFileSync(name, pyodide.FS.readFile(`/${name}`));
