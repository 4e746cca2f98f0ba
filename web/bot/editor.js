// Brings templates/bot/editor.templ to life: the code, saving as you type, and what is wrong with the code.

import { byId, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { Drafts } from "./drafts.js";
import { syntaxError } from "./syntax.js";
import { CodeEditor } from "./widget.js";

/** The code is checked once the typing has paused for this many milliseconds. */
const PAUSE = 900;

/**
 * @param {() => void} submit what Ctrl-Enter does
 */
export function mountEditor(submit) {
  const root = byId("bot-editor");
  const { game = "", starter = "" } = root.dataset;
  const drafts = new Drafts(game, starter);
  const earlier = /** @type {HTMLSelectElement} */ (byId("editor-earlier"));
  let unsaved = false;
  let timer = 0;

  const editor = new CodeEditor(byId("editor-code"), drafts.code, {
    submit,
    change() {
      unsaved = !keep(() => drafts.save(editor.code));
      complain(undefined);
      timer = setTimeout(() => complain(syntaxError(editor.code)), PAUSE);
    },
  });

  /**
   * Stores something, and says whether that worked.
   * @param {() => void} store
   */
  function keep(store) {
    try {
      store();
      showSaved(say("bot.saved"), false);
      return true;
    } catch {
      showSaved(say("bot.not-saved"), true);
      return false;
    }
  }

  /**
   * @param {string} text
   * @param {boolean} failed
   */
  function showSaved(text, failed) {
    const sign = byId("editor-saved");
    if (sign.textContent !== text) sign.textContent = text;
    sign.classList.toggle("editor-unsaved", failed);
  }

  /**
   * Shows what is wrong, or with undefined that nothing is.
   * @param {{message: string, line?: number} | undefined} problem
   */
  function complain(problem) {
    clearTimeout(timer);
    const line = byId("editor-line");
    line.hidden = !problem?.line;
    line.dataset.line = String(problem?.line);
    line.textContent = problem?.line ? say("bot.line", { line: String(problem.line) }) : "";
    byId("editor-message").textContent = problem?.message ?? "";
    byId("editor-problem").hidden = !problem;
    editor.mark(problem?.line);
  }

  function listEarlier() {
    earlier.length = 1;
    for (const { code, at } of drafts.earlier) {
      const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      earlier.add(new Option(say("bot.version", { when, count: code.trimEnd().split("\n").length }), code));
    }
    earlier.hidden = earlier.length === 1;
  }

  /** @param {string} code */
  function replace(code) {
    const before = editor.code;
    if (keep(() => drafts.setAside(before))) {
      editor.code = code;
      if (before !== starter && !unsaved) showSaved(say("bot.set-aside"), false);
    }
    listEarlier();
  }

  byId("editor-reset").addEventListener("click", () => replace(starter));
  earlier.addEventListener("change", () => replace(earlier.value));
  byId("editor-line").addEventListener("click", () => editor.goTo(Number(byId("editor-line").dataset.line)));
  byId("editor-download").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([editor.code], { type: "text/javascript" }));
    Object.assign(document.createElement("a"), { href, download: `${game}-bot.js` }).click();
  });
  // A key under the editor must not take the focus, or a phone would put its keyboard away.
  on(root, "mousedown", ".editor-keys button", (_, event) => event.preventDefault());
  on(root, "click", ".editor-keys button", ({ dataset: { text, command } }) => {
    if (command === "undo" || command === "redo") editor.perform(command);
    else editor.type(text ?? "");
  });
  drafts.watch(() => {
    if (!unsaved) editor.code = drafts.code;
    listEarlier();
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  listEarlier();
  complain(syntaxError(editor.code));
  return { code: () => editor.code, complain, worker: root.dataset.worker ?? "" };
}
