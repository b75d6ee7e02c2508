// Runs inside_pyodide.py, in a folder that holds Pyodide and the pack.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
import { unpack } from "./unpack.mjs";

try {
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // columns are a sixth of bytecode
  python.registerJsModule("page_devices", { warn() {}, storage: () => ({ getItem() {}, setItem() {}, removeItem() {} }) });
  const pack = new Uint8Array(readFileSync("pack"));
  unpack(python, pack);
  python.FS.writeFile("/tmp/given", pack);
  const atBoot = python.runPython("import sys; set(sys.modules)");
  python.runPython(readFileSync("inside_pyodide.py", "utf8"));
  const play = python.pyimport("retro.cli.standalone").main;
  process.exitCode = python.globals.get("main")(play, readFileSync("job.json", "utf8"), atBoot);
  for (const name of process.exitCode ? [] : ["pack", "boot"]) writeFileSync(name, python.FS.readFile(`/tmp/${name}`));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
