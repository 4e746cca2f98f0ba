// Measures a Python for the table in docs/contributors/python.md. Its argument is the folder of an npm package, Pyodide's or
// MicroPython's. With none, it measures the vendored files.
//
//   node --single-threaded .ci/pyodide/measure.js [FOLDER]

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

const COURSE = `
  random.shuffle random.sample math.gcd math.comb itertools.product itertools.combinations collections.Counter functools.cache
`;
const LOOP = "def loop():\n  s = 0\n  for i in range(10**6): s = (s + i * 7) % 1009\nloop()";
const DOWNLOADED = /\.(mjs|wasm|zip)$|-lock\.json$/;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const filesIn = (folder, wanted) => readdirSync(folder).flatMap((name) => (wanted.test(name) ? join(folder, name) : []));

const [given] = process.argv.slice(2);
const folder = given ? resolve(given) : here("../node_modules/pyodide");
const vendor = here("../../static/vendor/pyodide");
const download = given
  ? filesIn(folder, DOWNLOADED).map((file) => gzipSync(readFileSync(file)))
  : filesIn(vendor, /\.gz$/).map((file) => readFileSync(file));

const scratch = mkdtempSync(join(tmpdir(), "python-"));
const stdLibURL = given ? undefined : join(scratch, "python_stdlib.zip");
if (stdLibURL) writeFileSync(stdLibURL, gunzipSync(readFileSync(join(vendor, "python_stdlib.zip.gz"))));

async function start() {
  const load = (name) => import(pathToFileURL(join(folder, name)));
  if (existsSync(join(folder, "micropython.mjs"))) return (await load("micropython.mjs")).loadMicroPython();
  return (await load("pyodide.mjs")).loadPyodide({ indexURL: folder, stdLibURL });
}

function cpuSince(before) {
  const { user, system } = process.cpuUsage(before);
  return `${((user + system) / 1e6).toFixed(2)} s`;
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const figures = { download: megabytes(Buffer.concat(download).length) };

const memory = process.memoryUsage.rss();
let clock = process.cpuUsage();
const python = await start();
python.runPython("import random, json");
figures.start = cpuSince(clock);
figures.memory = megabytes(process.memoryUsage.rss() - memory);

clock = process.cpuUsage();
python.runPython(LOOP);
figures.loop = cpuSince(clock);

figures.missing = COURSE.match(/\S+/g).filter((name) => {
  try {
    python.runPython(`from ${name.replace(".", " import ")}`);
    return false;
  } catch {
    return true;
  }
});
console.log(JSON.stringify(figures));
rmSync(scratch, { recursive: true });
