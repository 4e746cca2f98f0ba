// Brings templates/bot/editor.templ to life: the code, saving as you type, and what is wrong with the code.

import { byId, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { watch } from "../me/saved.js";
import { chooseLanguage, chosenLanguage, Drafts } from "./drafts.js";
import { openSandbox, startup } from "./sandbox.js";
import { CodeEditor } from "./widget.js";

/** @import { Language } from "./sandbox.js" */

const FILE_ENDINGS = { javascript: "js", python: "py" };

/** The code is checked once the typing has paused for this many milliseconds. */
const PAUSE = 900;

/**
 * @param {() => void} submit what Ctrl-Enter does
 */
export function mountEditor(submit) {
  const root = byId("bot-editor");
  const { game = "", worker = "" } = root.dataset;
  const choices = [...byId("editor-languages").querySelectorAll("input")];
  /** @type {Language} */
  let language;
  /** @type {Drafts} */
  let drafts;
  const earlier = /** @type {HTMLSelectElement} */ (byId("editor-earlier"));
  let timer = 0;
  /** It rises whenever the complaint is set, so that a check which was overtaken can be told. */
  let complaints = 0;
  /** Whether the code is being replaced by what was saved elsewhere. */
  let following = false;
  /** What to say once the last change is on the server. */
  let savedWords = "";

  const editor = new CodeEditor(byId("editor-code"), {
    submit,
    change() {
      if (!following) drafts.save(editor.code);
      savedWords = say("bot.saved");
      showSaved();
      complain(undefined);
      timer = setTimeout(check, PAUSE);
    },
  });

  /**
   * Shows the bot in a language. Each has its own, so nothing is replaced.
   * @param {HTMLInputElement} choice
   */
  function open(choice) {
    choice.checked = true;
    language = /** @type {Language} */ (choice.value);
    drafts = new Drafts(game, language, choice.dataset.starter ?? "");
    editor.open(drafts.code, language);
    for (const part of document.querySelectorAll("[data-bot-language]")) {
      part.toggleAttribute("hidden", part.getAttribute("data-bot-language") !== language);
    }
    savedWords &&= say("bot.saved");
    listEarlier();
    showStartup();
    complain(undefined);
    check();
  }

  /** Looks for a syntax error. It takes Python to find one in Python, so this is also what first loads that. */
  async function check() {
    const before = complaints;
    try {
      (await openSandbox({ code: editor.code, language, worker })).close();
    } catch (error) {
      if (complaints === before) complain(/** @type {Error} */ (error));
    }
  }

  function showStartup() {
    byId("editor-starting").hidden = language !== "python" || startup.count === 0;
  }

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
    complaints++;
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
    if (before !== drafts.starter) savedWords = say("bot.set-aside");
    showSaved();
    listEarlier();
  }

  for (const choice of choices) {
    choice.addEventListener("change", () => {
      open(choice);
      chooseLanguage(game, language);
    });
  }
  startup.addEventListener("change", showStartup);
  byId("editor-reset").addEventListener("click", () => replace(drafts.starter));
  earlier.addEventListener("change", () => replace(earlier.value));
  byId("editor-line").addEventListener("click", () => editor.goTo(Number(byId("editor-line").dataset.line)));
  byId("editor-download").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([editor.code], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${game}-bot.${FILE_ENDINGS[language]}` }).click();
  });
  // A key under the editor must not take the focus, or a phone would put its keyboard away.
  on(root, "mousedown", ".editor-keys button", (_, event) => event.preventDefault());
  on(root, "click", ".editor-keys button", ({ dataset: { text, command } }) => {
    if (command) editor.perform(command);
    else editor.type(text ?? "");
  });
  watch(() => {
    following = true;
    editor.code = drafts.code;
    following = false;
    listEarlier();
    showSaved();
  });

  open(/** @type {HTMLInputElement} */ (choices.find(({ value }) => value === chosenLanguage(game)) ?? choices[0]));
  return { code: () => editor.code, language: () => language, complain, worker };
}
