// Runs a visitor's code. It is served with a policy of its own, under which it can load nothing and reach nobody.
// The code shares this thread, so the page trusts nothing that comes from here, and keeps the clock itself.
// It cannot load the catalogues either, so it reports codes, which sandbox.js puts into words.
// All is inside a block, to keep these names out of the code's sight.
{
  const MOST_LINES = 200; // of console output in one game
  const LONGEST_LINE = 500;
  const LONGEST_MOVE = 4000; // bytes as JSON, so that any move fits in a message to the server

  /** @type {(message: import("./sandbox.js").Report) => void} */
  const post = postMessage.bind(self);
  Reflect.deleteProperty(self, "postMessage");

  /** @type {(view: unknown, picture: unknown) => unknown} */
  let move;
  /** @type {unknown} */
  let picture;
  let lines = 0;

  /**
   * A value as console.log shows it. It looks at no more than can be shown, so a huge or circular value does no harm.
   * @param {unknown} value
   * @returns {string}
   */
  const spell = (value, room = LONGEST_LINE) => {
    if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_LINE));
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    const isList = Symbol.iterator in value;
    let text = "";
    for (const item of isList ? /** @type {Iterable<unknown>} */ (value) : Object.entries(value)) {
      if (text) text += ", ";
      if (text.length >= room) {
        text += "…";
        break;
      }
      const [key, inner] = isList ? [] : /** @type {[string, unknown]} */ (item);
      if (!isList) text += `${key}: `;
      text += spell(isList ? item : inner, room - text.length - 8);
    }
    return isList ? `[${text}]` : `{${text}}`;
  };

  /** @param {unknown[]} values */
  const log = (...values) => {
    if (++lines > MOST_LINES) {
      if (lines === MOST_LINES + 1) post({ logLimit: MOST_LINES });
      return;
    }
    const text = values.map((value) => (typeof value === "string" ? value : spell(value))).join(" ");
    post({ log: text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text });
  };
  /** @param {(...values: unknown[]) => void} log */
  const setConsole = (log) =>
    Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log, dir: log });
  setConsole(log);

  /**
   * The line of the code that an error comes from.
   * @param {Error & {line?: number, sourceURL?: string}} error
   */
  const lineOf = (error) => {
    const place = /\bbot\.js:(\d+):\d+\)?$/m.exec(error.stack ?? "");
    if (place) return Number(place[1]);
    // WebKit's stack has no places in evaluated code. The error has a line, which is this file's if it also has a URL.
    return error.sourceURL ? undefined : error.line;
  };

  /** @param {unknown} error */
  const fail = (error) => {
    const line = error instanceof Error ? lineOf(error) : undefined;
    post({ error: "thrown", value: spell(error).slice(0, LONGEST_LINE), line });
  };

  /**
   * A Math.random that repeats for the same dice: a counter, stirred.
   * @param {number} state
   */
  const randomFrom = (state) => () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  /**
   * Runs the code afresh, so that its variables last for one game.
   * @param {import("./sandbox.js").Start} start
   */
  const begin = (start) => {
    lines = 0;
    picture = start.picture;
    Math.random = randomFrom(start.dice);
    // The code starts on the first line, which keeps its line numbers, and the name finds them in a stack.
    const source = `(function () { "use strict"; ${start.code}\n;return typeof move === "function" && move })`;
    move = self.eval(`${source}\n//# sourceURL=bot.js`)();
    if (!move) return post({ error: "no-function" });
    post({ done: "" });
  };

  /** @param {unknown} view */
  const answer = async (view) => {
    const chosen = await move(view, picture);
    const parts = Array.isArray(chosen) ? chosen : [chosen];
    if (!parts.every((part) => ["string", "number", "bigint"].includes(typeof part))) {
      return post({ error: chosen === undefined ? "no-return" : "not-a-move", value: spell(chosen, 80) });
    }
    post(reportOf(parts.join(" ")));
  };

  /**
   * @param {string} text a move
   * @returns {import("./sandbox.js").Report}
   */
  const reportOf = (text) => {
    const bytes = new TextEncoder().encode(JSON.stringify(text)).length;
    return bytes > LONGEST_MOVE ? { error: "too-long", value: String(LONGEST_MOVE) } : { done: text };
  };

  /** @type {(question: any) => unknown} */
  let respond = (question) => ("code" in question ? begin(question) : answer(question.view));

  /**
   * Starts Python, which takes every question from then on.
   * @param {import("./python.js").PythonFiles} files
   */
  const startPython = async (files) => {
    // What Pyodide says there is for its own developers. But where its WebAssembly is refused, as for want of memory, it
    // only logs the error, and then waits for ever.
    setConsole((said) => said instanceof Error && fail(said));
    /** Where Python was when it broke down, which it prints past sys.stdout. */
    let lastWords = "";
    const { fetch } = self;
    self.fetch = async (url) => new Response(files[String(url).replace(/.*\//, "")]);
    self.eval(await new Response(files["pyodide.js"]).text());
    const pyodide = await loadPyodide({
      indexURL: "/",
      env: { PYTHONHASHSEED: "0" }, // so that a set of strings has the same order whenever a game is played
      stdout(line) {
        lastWords += line;
      },
    });
    self.fetch = fetch;
    setConsole(() => {});
    for (const [name, file] of Object.entries(files)) {
      if (name.endsWith(".py")) pyodide.FS.writeFile(name, await file.text());
    }
    const runner = pyodide.pyimport("runner").Runner(log);

    /** @param {any} question */
    const ask = (question) => {
      if ("check" in question) return runner.check(question.check);
      if ("view" in question) return runner.answer(JSON.stringify(question.view));
      lines = 0;
      return runner.begin(question.dice, question.picture);
    };
    respond = (question) => {
      try {
        const report = JSON.parse(ask(question));
        post({ ...("done" in report ? reportOf(report.done) : report), line: report.line, intact: true });
      } catch (error) {
        // Firefox calls a full stack an InternalError.
        if (!(error instanceof Error && ["RangeError", "InternalError"].includes(error.name))) throw error;
        post({ error: "too-deep", line: Number(/"bot\.py", line (\d+)/.exec(lastWords)?.[1]) });
      }
    };
    post({ done: "" });
  };

  addEventListener("message", async ({ data }) => {
    try {
      await ("python" in data ? startPython(data.python) : respond(data));
    } catch (error) {
      fail(error);
    }
  });
  // What the code throws from a timer or a promise of its own.
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  post({ done: "" });
}
