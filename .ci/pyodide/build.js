// Makes static/vendor/pyodide, but for its LICENSE, from the package that package-lock.json pins:
//
//   npm ci --prefix .ci && npm run --prefix .ci pyodide
//
// docs/contributors/python.md says why it is this version.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { gzipSync } from "fflate";
import { loadPyodide } from "pyodide";

const source = new URL("../node_modules/pyodide/", import.meta.url);
const vendor = new URL("../../static/vendor/pyodide/", import.meta.url);
const read = (name) => readFileSync(new URL(name, source));
// Node's own gzip gives other bytes from one version to the next.
const write = (name, bytes) => writeFileSync(new URL(`${name}.gz`, vendor), gzipSync(bytes, { level: 9, mtime: 0 }));

write("pyodide.asm.wasm", read("pyodide.asm.wasm"));

const script = `${read("pyodide.asm.js")}\n${read("pyodide.js")}`;
write("pyodide.js", Buffer.from(transformSync(script, { minifyWhitespace: true, target: "safari15.4" }).code));

const { info } = JSON.parse(read("pyodide-lock.json"));
write("pyodide-lock.json", Buffer.from(JSON.stringify({ info, packages: {} })));

const pyodide = await loadPyodide({ indexURL: fileURLToPath(source), env: { PYTHONHASHSEED: "0" } });
write("python_stdlib.zip", pyodide.runPython(readFileSync(new URL("library.py", import.meta.url), "utf8")).toJs());
