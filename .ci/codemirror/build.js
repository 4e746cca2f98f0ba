// Makes static/vendor/codemirror from the packages that package-lock.json pins:
//
//   npm ci --prefix .ci && npm run --prefix .ci codemirror

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const tools = new URL("../", import.meta.url);
const vendor = new URL("../static/vendor/codemirror/", tools);
const write = (name, text) => writeFileSync(new URL(name, vendor), text);

const { outputFiles, metafile } = buildSync({
  absWorkingDir: fileURLToPath(tools),
  entryPoints: ["codemirror/entry.js"],
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2020", "safari15.4"],
  banner: { js: "// CodeMirror 6, made by .ci/codemirror/build.js. Its licences are in LICENSE, beside this file." },
  metafile: true,
  write: false,
});
const [bundle] = outputFiles;
write("codemirror.min.js", bundle.text);
write("codemirror.min.d.ts", 'export * from "../../../.ci/codemirror/entry.js";\n');

// The styles are taken from the bundle itself, since their class names are made up as it loads.
const mirror = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
mirror.StyleModule.mount = (_, modules) => write("codemirror.css", `${modules.map((m) => m.getRules()).join("\n")}\n`);
// An extension that brings styles of its own must be listed here.
const extensions = [mirror.bracketMatching()];
mirror.EditorView.prototype.mountStyles.call({ state: mirror.EditorState.create({ extensions }) });

const packages = Object.entries(Object.values(metafile.outputs)[0].inputs)
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .flatMap(([path]) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
const licences = [...new Set(packages)].sort().map((folder) => {
  const read = (name) => readFileSync(new URL(`${folder}/${name}`, tools), "utf8");
  const { name, version } = JSON.parse(read("package.json"));
  return `== ${name} ${version}\n\n${read("LICENSE").trim()}\n`;
});
write("LICENSE", licences.join("\n"));
