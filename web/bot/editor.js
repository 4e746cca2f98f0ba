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
  let timer = 0;
  /** Whether the code is being replaced by what was saved elsewhere. */
  let following = false;
  /** What to say once the last change is on the server. */
  let savedWords = "";

  const editor = new CodeEditor(byId("editor-code"), drafts.code, {
    submit,
    change() {
      if (!following) drafts.save(editor.code);
      savedWords = say("bot.saved");
      showSaved();
      complain(undefined);
      timer = setTimeout(() => complain(syntaxError(editor.code)), PAUSE);
    },
  });

  function showSaved() {
    const { waiting, problem, atRisk } = drafts.progress;
    const sign = byId("editor-saved");
    let text = waiting ? say("bot.saving") : savedWords || say("bot.saved");
    if (problem) text = say(atRisk ? "bot.not-saved" : "bot.saved-here", { reason: problem });
    if ((savedWords || problem || sign.matches(".editor-unsaved")) && sign.textContent !== text)
      sign.textContent = text;
    sign.classList.toggle("editor-unsaved", Boolean(problem));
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
      const when = new Date(at).toLocaleString(document.documentElement.lang, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      earlier.add(new Option(say("bot.version", { when, count: code.trimEnd().split("\n").length }), code));
    }
    earlier.hidden = earlier.length === 1;
  }

  /** @param {string} code */
  function replace(code) {
    const before = editor.code;
    drafts.setAside(before);
    editor.code = code;
    if (before !== starter) savedWords = say("bot.set-aside");
    showSaved();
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
    following = true;
    editor.code = drafts.code;
    following = false;
    listEarlier();
    showSaved();
  });

  listEarlier();
  complain(syntaxError(editor.code));
  return { code: () => editor.code, complain, worker: root.dataset.worker ?? "" };
}
