// The code editor: CodeMirror, set up for bots. templates/editor_desk.templ loads what it needs.

/** In characters. */
const DEEPEST_HANG = 13;

export class CodeEditor {
  #mirror;
  #unmark = () => {};

  /**
   * @param {HTMLElement} place
   * @param {string} code
   * @param {{change(): void, submit(): void}} listener
   */
  constructor(place, code, listener) {
    this.#mirror = CodeMirror(place, {
      value: code,
      mode: "javascript",
      theme: "tiltyard",
      // Screen readers and phones' keyboards work with this input, and not with the hidden textarea.
      inputStyle: "contenteditable",
      screenReaderLabel: "Your bot's code. Tab indents; press Escape and then Tab to leave.",
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      tabSize: 2,
      extraKeys: {
        Tab: () => this.#mirror.execCommand(this.#mirror.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        "Ctrl-/": "toggleComment",
        "Cmd-/": "toggleComment",
        "Ctrl-Enter": listener.submit,
        "Cmd-Enter": listener.submit,
        // The code is saved already, and the browser would offer to save the page.
        "Ctrl-S": () => {},
        "Cmd-S": () => {},
      },
    });
    this.#mirror.getInputField().setAttribute("role", "textbox");
    this.#mirror.getInputField().setAttribute("aria-multiline", "true");
    // A line that wraps, as most do on a phone, goes on further in than it began.
    this.#mirror.on("renderLine", (_, { text }, element) => {
      const hang = Math.min(text.length - text.trimStart().length + 3, DEEPEST_HANG);
      element.style.textIndent = `-${hang}ch`;
      element.style.marginLeft = `${hang}ch`;
    });
    this.#mirror.refresh();
    // Escape frees the Tab that follows it to move the focus.
    let leaving = false;
    this.#mirror.on("keydown", (_, event) => {
      event.codemirrorIgnore = leaving && event.key === "Tab";
      if (event.key !== "Shift") leaving = event.key === "Escape";
    });
    this.#mirror.on("changes", () => {
      this.mark(undefined);
      listener.change();
    });
    new ResizeObserver(() => this.#mirror.refresh()).observe(place);
  }

  get code() {
    return this.#mirror.getValue();
  }

  /** Replacing the code is one step that can be undone. */
  set code(code) {
    if (code !== this.code) this.#mirror.setValue(code);
  }

  /**
   * Types at the cursor.
   * @param {string} text
   */
  type(text) {
    this.#mirror.replaceSelection(text);
    this.#mirror.focus();
  }

  /** @param {"undo" | "redo"} command */
  perform(command) {
    this.#mirror.execCommand(command);
  }

  /**
   * Marks the line of an error, until the code changes.
   * @param {number | undefined} line counted from 1
   */
  mark(line) {
    this.#unmark();
    const marked = line && this.#mirror.addLineClass(line - 1, "wrap", "editor-faulty");
    this.#unmark = () => marked && this.#mirror.removeLineClass(marked, "wrap", "editor-faulty");
  }

  /**
   * Scrolls to a line, and puts the cursor at its end.
   * @param {number} line counted from 1
   */
  goTo(line) {
    this.#mirror.focus();
    this.#mirror.setCursor({ line: line - 1 });
    this.#mirror.scrollIntoView(null, 80);
  }
}
