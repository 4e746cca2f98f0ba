// The Watch page: its game plays, its lists stay current, and dropped files go into the form that fits them.

import { byId, get, morph, submit } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { playWhileSeen } from "./autoplay.js";
import { startFitted } from "./fitted.js";
import { mountTable } from "./table.js";

const REFRESH = 4000;
/** The server's limit on a request. */
const MOST_BYTES = 4 << 20;

setInterval(async () => {
  if (document.hidden) return;
  const game = new URLSearchParams(location.search);
  const response = await get(`${byId("show").getAttribute("action")}/lists?${game}`).catch(() => {});
  if (response) morph(byId("lists"), await response.text());
}, REFRESH);

/**
 * The field that a file's text belongs in. A replay names its format, an input is mostly numbers, and an output mostly
 * letters that stand alone. One with a few mistakes still goes to the server, which says where they are.
 * @param {string} name the file's
 * @param {string} text
 */
function fieldFor(name, text) {
  const words = text.match(/\S+/g) ?? [];
  /** @param {RegExp} form */
  const mostly = (form) => words.filter((word) => form.test(word)).length > words.length / 2;
  /** @param {string} kind */
  const field = (kind) => /** @type {HTMLTextAreaElement} */ (document.querySelector(`#open [name=${kind}]`));
  if (words.length === 0) throw new Error(say("matches.file.empty", { file: name }));
  if (/^\s*\{/.test(text) && text.includes('"tiltyard-replay"')) return field("replay");
  if (mostly(/^\d+$/)) return field("input");
  if (mostly(/^[a-z]$/i)) return field("output");
  throw new Error(say("matches.file.unknown", { file: name }));
}

/**
 * FileReader, unlike File.text, goes by a byte-order mark, which PowerShell puts on what a program prints.
 * @param {File} file
 * @returns {Promise<string>}
 */
function read(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(say("matches.file.unreadable", { file: file.name })));
    if (file.size > MOST_BYTES) reject(new Error(say("matches.file.too-large", { file: file.name })));
    else reader.readAsText(file);
  });
}

/** The fields that files have filled on this visit. A form is sent once all of its fields are among them. */
const filled = new Set();

/** @param {File[]} files */
async function open(files) {
  const note = byId("file-note");
  /** @type {string[]} */
  let texts;
  /** @type {HTMLTextAreaElement[]} */
  let fields;
  try {
    texts = await Promise.all(files.map(read));
    fields = files.map(({ name }, i) => fieldFor(name, texts[i] ?? ""));
  } catch (error) {
    note.textContent = /** @type {Error} */ (error).message;
    return;
  }
  const form = fields[0]?.form;
  if (!form) return;
  if (new Set(fields).size < fields.length || fields.some((field) => field.form !== form)) {
    note.textContent = say("matches.file.mixed");
    return;
  }
  for (const [i, field] of fields.entries()) {
    field.value = texts[i] ?? "";
    filled.add(field);
  }
  form.closest("details")?.setAttribute("open", "");
  const missing = [...form.querySelectorAll("textarea")].find((field) => !filled.has(field));
  note.textContent = missing ? say(`matches.file.add.${missing.name}`) : "";
  if (!missing) submit(form);
}

const picker = /** @type {HTMLInputElement} */ (byId("files"));
picker.addEventListener("change", async () => {
  await open([...(picker.files ?? [])]);
  picker.value = ""; // so that the same file can be chosen again once it is mended
});
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("open").classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    byId("open").scrollIntoView({ block: "nearest" });
    open([...event.dataTransfer.files]);
  });
}

// The page is long, so the keys that scroll it go to the player only while that has the focus.
const table = await mountTable({ keys: byId("match") });
await startFitted(table, byId("player"));
playWhileSeen(table.player, { autoplay: true, loop: true });
