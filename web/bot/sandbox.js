// A visitor's code in a worker, on the page's clock.

import { say } from "../layout/messages.js";
import { pythonFiles } from "./python.js";
import { syntaxError } from "./syntax.js";

/** @typedef {"javascript" | "python"} Language */
/** @typedef {{code: string, language: Language, worker: string}} Bot worker is the path of the worker's script */
/** @typedef {{width: number, height: number, data: Uint8ClampedArray}} Picture */
/** @typedef {{code: string, dice: number, picture?: Picture}} Start */
/** @typedef {"invisible" | "no-input" | "no-module" | "too-deep"} PythonFailure */
/**
 * @typedef {object} Failure
 * @property {"thrown" | "no-function" | "no-return" | "not-a-move" | "too-long" | PythonFailure} error
 * @property {string} [value]
 * @property {number} [line]
 * @property {boolean} [intact] the worker is fit for another game
 */
/** @typedef {{done: string, line?: number} | {log: string} | {logLimit: number} | Failure} Report */

/** How many milliseconds the code has for a move, and for its top level. */
const TIME_LIMIT = 2000;
/** Fetching the worker's script is not on the code's clock, and nor is starting Python. */
const LOAD_LIMIT = 20000;
const PYTHON_LIMIT = 90000;

/** What is wrong with a bot, as opposed to the page or the network. */
export class BotError extends Error {
  /**
   * @param {"crashed" | "time-limit" | "illegal-move"} fault
   * @param {string} message
   * @param {number} [line] of the code, counted from 1
   */
  constructor(fault, message, line) {
    super(message);
    this.fault = fault;
    this.line = line;
  }
}

/**
 * @param {Failure} failure
 * @param {Language} language
 */
function describe({ error, value }, language) {
  if (error === "no-function") return language === "python" ? say("bot.python.no-function") : say("bot.no-function");
  if (error === "no-return") return language === "python" ? say("bot.python.no-return") : say("bot.no-return");
  if (error === "not-a-move") return say("bot.not-a-move", { value: String(value) });
  if (error === "too-long") return say("bot.too-long", { bytes: String(value) });
  if (error === "invisible") return say("bot.python.invisible", { code: String(value) });
  if (error === "no-module") return say("bot.python.no-module", { module: String(value) });
  if (error === "no-input") return say("bot.python.no-input");
  if (error === "too-deep") return say("bot.python.too-deep");
  return String(value);
}

const notStarted = () => new Error(say("bot.python.not-started"));

/** Python takes seconds to start, so a sandbox that has it is kept for whoever asks next. @type {Sandbox | undefined} */
let spare;
/** Those who ask take turns, or each would start a Python while the first is still starting. @type {Promise<unknown>} */
let turns = Promise.resolve();
/** Sends "change" when Python begins to load or start, and when that is over. */
export const startup = Object.assign(new EventTarget(), { count: 0 });

/** @param {1 | -1} step */
function countStartup(step) {
  startup.count += step;
  startup.dispatchEvent(new Event("change"));
}

/**
 * Gets a sandbox ready for a bot. It fails with a BotError if the code has a syntax error. Close it after use.
 * @param {Bot} bot
 * @returns {Promise<Sandbox>}
 */
export async function openSandbox(bot) {
  if (bot.language !== "python") {
    const mistake = syntaxError(bot.code);
    if (mistake) throw new BotError("crashed", mistake.message, mistake.line);
    return new Sandbox(bot);
  }
  const opened = turns.then(async () => {
    const sandbox = spare ?? new Sandbox(bot);
    spare = undefined;
    try {
      await sandbox.compile(bot);
    } catch (error) {
      sandbox.close(error);
      throw error;
    }
    return sandbox;
  });
  turns = opened.catch(() => {});
  return opened;
}

class Sandbox {
  /** Is given each line that the code prints. @type {((text: string) => void) | undefined} */
  onlog;
  /** The line that returned the last move. Only Python tells it. @type {number | undefined} */
  returnLine;
  /** @type {Worker | undefined} */
  #worker;
  /** Ends the wait for the worker's answer. @type {((outcome: string | Error) => void) | undefined} */
  #settle;
  /** An error from a timer of the code's, which came between two turns. @type {Error | undefined} */
  #stray;
  #bot;

  /** @param {Bot} bot */
  constructor(bot) {
    this.#bot = bot;
  }

  /**
   * Gives Python the code of the games that follow, once it has started.
   * @param {Bot} bot
   */
  async compile(bot) {
    this.#bot = bot;
    if (!this.#worker) await this.#startPython();
    await this.#askPython({ check: bot.code });
  }

  /**
   * Runs the code's top level for a new game.
   * @param {Omit<Start, "code">} start
   */
  async begin(start) {
    this.#stray = undefined;
    if (!this.#worker) await (this.#bot.language === "python" ? this.compile(this.#bot) : this.#load());
    await this.#ask({ ...start, code: this.#bot.code });
  }

  /** @param {unknown} view */
  move(view) {
    return this.#stray ? Promise.reject(this.#stray) : this.#ask({ view });
  }

  /**
   * Stops the code, whatever it is doing. The sandbox is no longer the caller's.
   * @param {any} [cause] for a question that is still open
   */
  close(cause) {
    this.onlog = undefined;
    if (this.#bot.language === "python" && this.#worker && !this.#settle && !spare) spare = this;
    else this.#end(cause);
  }

  /**
   * Ends the worker. The next game gets a new one.
   * @param {Error} cause
   */
  #end(cause) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    if (this.#settle) this.#settle(cause);
    else this.#stray = cause;
  }

  #load() {
    const failure = new Error(say("bot.no-worker"));
    this.#worker = new Worker(this.#bot.worker);
    this.#worker.onerror = () => this.#end(failure);
    this.#worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("log" in data) this.onlog?.(String(data.log));
      else if ("logLimit" in data) this.onlog?.(say("bot.log-limit", { count: Number(data.logLimit) }));
      else if ("done" in data) {
        this.returnLine = Number(data.line) || undefined;
        this.#settle?.(String(data.done));
      } else {
        const error = new BotError("crashed", describe(data, this.#bot.language), Number(data.line) || undefined);
        if (data.intact) this.#settle?.(error);
        else this.#end(error);
      }
    };
    return this.#wait(LOAD_LIMIT, () => failure);
  }

  async #startPython() {
    if (!globalThis.WebAssembly) throw new Error(say("bot.python.no-webassembly"));
    countStartup(1);
    try {
      const python = await pythonFiles();
      await this.#load();
      await this.#askPython({ python });
    } catch (error) {
      throw error instanceof BotError ? notStarted() : error; // none of the bot's code has run yet
    } finally {
      countStartup(-1);
    }
  }

  /** @param {{python: object} | {check: string}} question it runs none of the code, and is not on the code's clock */
  #askPython(question) {
    this.#worker?.postMessage(question);
    return this.#wait(PYTHON_LIMIT, notStarted);
  }

  /** @param {Start | {view: unknown}} question */
  #ask(question) {
    this.#worker?.postMessage(question);
    return this.#wait(TIME_LIMIT, () => new BotError("time-limit", say("bot.too-slow", { count: TIME_LIMIT / 1000 })));
  }

  /**
   * @param {number} limit
   * @param {() => Error} late
   * @returns {Promise<string>}
   */
  #wait(limit, late) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#end(late()), limit);
      this.#settle = (outcome) => {
        clearTimeout(timer);
        this.#settle = undefined;
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
    });
  }
}
