// The page's side of a Python bot. docs/contributors/python.md has the whole picture.

import { say } from "../layout/messages.js";

/** @typedef {Record<string, Blob>} PythonFiles by their names, without a folder */

const PYODIDE = ["pyodide.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PATHS = [...PYODIDE.map((name) => `../../static/vendor/pyodide/${name}`), "runner.py", "recursion.py"];

/** @type {Promise<PythonFiles> | undefined} */
let files;

/**
 * Fetches Python for a worker, which can fetch nothing itself. That is done once for a page, however long it takes.
 * After a failure, the next call tries again.
 */
export function pythonFiles() {
  files ??= Promise.all(PATHS.map(download)).then(Object.fromEntries, () => {
    files = undefined;
    throw new Error(say("bot.python.not-loaded"));
  });
  return files;
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return [path.split("/").pop(), await response.blob()];
}

/** @type {Record<string, string>} */
const WORDS = { true: "True", false: "False", null: "None" };

/**
 * Writes a part of a view as runner.py hands it to a bot.
 * @param {unknown} value
 */
export const spellInPython = (value) =>
  JSON.stringify(value).replace(
    /"(-?\d{16,})"|"(?:[^"\\]|\\.)*"|[a-z]+/g,
    (token, integer) => integer ?? WORDS[token] ?? token,
  );
