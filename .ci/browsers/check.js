// Checks the scripts and the lowered style sheets, vendored ones too, against the browsers that static.Oldest lists:
//
//   npm ci --prefix .ci && npm run --prefix .ci browsers

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { API } from "typescript/unstable/sync";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
/** @param {string} name */
const read = (name) => readFileSync(here(name), "utf8");
const root = here("../..");

const { oldest, sheets } = JSON.parse(execFileSync("go", ["run", here("served.go")], { cwd: root, encoding: "utf8" }));
sheets[".ci/browsers/testdata/new.css"] = read("testdata/new.css");
const faults = Object.entries(sheets).flatMap(([file, css]) => checkStyles(oldest, file, css));

const typescript = new API({ cwd: root });
const [{ program, checker }] = typescript.updateSnapshot({ openProjects: [here("tsconfig.json")] }).getProjects();
for (const file of program.getSourceFileNames().filter((name) => name.endsWith(".js"))) {
  const name = relative(root, file);
  if (!name.includes("node_modules")) faults.push(...checkScript(oldest, name, program.getSourceFile(file), checker));
}
typescript.close();

/** The features that a page can do without, by the start of the path that may use them. */
const optional = Object.entries(JSON.parse(read("optional.json")));
const real = faults.filter(
  ({ where, feature }) =>
    !optional.some(
      ([path, features]) => where.startsWith(path) && (feature in features || feature.split(": ")[0] in features),
    ),
);

// The check checks itself: it must find in testdata just what is marked there.
const inTestdata = (/** @type {{where: string}} */ { where }) => where.includes("testdata/");
const marked = [...(read("testdata/new.css") + read("testdata/new.js")).matchAll(/\/\* lacks (.+?) \*\//g)];
const [want, got] = [marked.map((mark) => mark[1]), real.filter(inTestdata).map(({ feature }) => feature)];
const lines = real
  .filter((fault) => !inTestdata(fault))
  .map(({ where, feature, browsers }) => `${where}: ${feature} is missing in ${browsers.join(", ")}`);
if (want.sort().join() !== got.sort().join())
  lines.push(`The check is broken.\nIn testdata it must find ${want}\nbut it finds ${got}`);

for (const line of new Set(lines)) console.error(line);
process.exitCode = lines.length > 0 ? 1 : 0;
