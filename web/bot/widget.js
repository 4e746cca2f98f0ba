// The code editor: CodeMirror, set up for bots. templates/bot/editor.templ loads its styles.

import * as cm from "../../static/vendor/codemirror/codemirror.min.js";
import { say } from "../layout/messages.js";

/** @import { Language } from "./sandbox.js" */

/** How each language is coloured and indented. */
const MODES = {
  javascript: [cm.javascriptLanguage, cm.EditorState.tabSize.of(2)],
  python: [cm.pythonLanguage, cm.EditorState.tabSize.of(4), cm.indentUnit.of("    ")],
};

/** What the keys under the editor can do besides typing, by their data-command. @type {Record<string, (view: cm.EditorView) => boolean>} */
const COMMANDS = { undo: cm.undo, redo: cm.redo, indent: cm.indentMore, outdent: cm.indentLess };

/** In characters. Tab stops are counted from the hang, so it is kept to whole tabs. */
const DEEPEST_HANG = 12;

/** Tells the style sheet how far in each line goes on when it wraps. */
const hangingIndent = cm.EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = [];
  let from = 0;
  for (const text of doc.iterLines()) {
    const indent = cm.countColumn(text, tabSize, text.length - text.trimStart().length);
    const style = `--hang: ${Math.min(indent - (indent % tabSize) + 2 * tabSize, DEEPEST_HANG)}ch`;
    lines.push(cm.Decoration.line({ attributes: { style } }).range(from));
    from += text.length + 1;
  }
  return cm.Decoration.set(lines);
});

/**
 * Sets the line of an error, counted from 1, or 0 for none.
 * @type {cm.StateEffectType<number>}
 */
const setFaulty = cm.StateEffect.define();
const faultyText = cm.Decoration.line({ class: "editor-faulty" });
const faultyNumber = new (class extends cm.GutterMarker {
  elementClass = "editor-faulty";
})();

/** The line of an error. It is forgotten when the code changes. */
const faulty = cm.StateField.define({
  create: () => 0,
  update: (line, { docChanged, effects }) =>
    docChanged ? 0 : (effects.find((effect) => effect.is(setFaulty))?.value ?? line),
});

/** @param {cm.EditorState} state */
const faultyStart = (state) => (state.field(faulty) ? [state.doc.line(state.field(faulty)).from] : []);

const faultyLine = [
  faulty,
  cm.EditorView.decorations.compute([faulty], (state) =>
    cm.RangeSet.of(faultyStart(state).map((at) => faultyText.range(at))),
  ),
  cm.gutterLineClass.compute([faulty], (state) =>
    cm.RangeSet.of(faultyStart(state).map((at) => faultyNumber.range(at))),
  ),
];

export class CodeEditor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} place
   * @param {{change(): void, submit(): void}} listener
   */
  constructor(place, listener) {
    const submit = () => {
      listener.submit();
      return true;
    };
    this.#view = new cm.EditorView({ parent: place });
    this.#extensions = [
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.highlightSpecialChars(),
      cm.bracketMatching(),
      cm.indentOnInput(),
      cm.history(),
      cm.lineNumbers(),
      cm.EditorView.lineWrapping,
      hangingIndent,
      faultyLine,
      cm.keymap.of([
        { key: "Mod-Enter", run: submit },
        // The code is saved already, and the browser would offer to save the page.
        { key: "Mod-s", run: () => true },
        cm.indentWithTab,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
      ]),
      cm.EditorView.contentAttributes.of({
        "aria-label": say("bot.code"),
      }),
      cm.EditorState.phrases.of({
        "Control character": say("bot.control-character"),
        "Selection deleted": say("bot.selection-deleted"),
      }),
      cm.EditorView.updateListener.of(({ docChanged }) => docChanged && listener.change()),
    ];
  }

  /**
   * Shows another bot. That is no change, and undo never leads back to the one before.
   * @param {string} code
   * @param {Language} language
   */
  open(code, language) {
    this.#view.setState(cm.EditorState.create({ doc: code, extensions: [MODES[language], this.#extensions] }));
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Replacing the code is one step that can be undone. */
  set code(code) {
    if (code === this.code) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: code },
      selection: { anchor: 0 },
      annotations: cm.isolateHistory.of("full"),
    });
  }

  /**
   * Types at the cursor.
   * @param {string} text
   */
  type(text) {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {string} command */
  perform(command) {
    COMMANDS[command]?.(this.#view);
  }

  /**
   * Marks the line of an error, until the code changes.
   * @param {number} [line] counted from 1
   */
  mark(line) {
    const marked = line ? this.#line(line).number : 0;
    if (marked !== this.#view.state.field(faulty)) this.#view.dispatch({ effects: setFaulty.of(marked) });
  }

  /**
   * Scrolls to a line, and puts the cursor at its end.
   * @param {number} line counted from 1
   */
  goTo(line) {
    const anchor = this.#line(line).to;
    this.#view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { yMargin: 80 }) });
    this.#view.focus();
  }

  /**
   * The nearest line that exists, since an error's line comes from the bot's own worker.
   * @param {number} line
   */
  #line(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(Math.trunc(line), doc.lines)));
  }
}
