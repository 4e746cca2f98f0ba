// A visitor's code in a worker, on the page's clock.

import { say } from "../layout/messages.js";

/** @typedef {{width: number, height: number, data: Uint8ClampedArray}} Picture */
/** @typedef {{code: string, dice: number, picture?: Picture}} Start */
/** @typedef {{error: "thrown" | "no-function" | "no-return" | "not-a-move" | "too-long", value?: string, line?: number}} Failure */
/** @typedef {{done: string} | {log: string} | {logLimit: number} | Failure} Report */

/** How many milliseconds the code has for a move, and for its top level. */
const TIME_LIMIT = 2000;
/** Fetching the worker's script is not on the code's clock. */
const LOAD_LIMIT = 20000;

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

/** @param {Failure} failure */
function describe({ error, value }) {
  if (error === "no-function") return say("bot.no-function");
  if (error === "no-return") return say("bot.no-return");
  if (error === "not-a-move") return say("bot.not-a-move", { value: String(value) });
  if (error === "too-long") return say("bot.too-long", { bytes: String(value) });
  return String(value);
}

export class Sandbox {
  /** @type {Worker | undefined} */
  #worker;
  /** Ends the wait for the worker's answer. @type {((outcome: string | Error) => void) | undefined} */
  #settle;
  /** An error from a timer of the code's, which came between two turns. @type {Error | undefined} */
  #stray;
  #url;
  #log;

  /**
   * @param {string} url the worker's script
   * @param {(text: string) => void} log
   */
  constructor(url, log) {
    this.#url = url;
    this.#log = log;
  }

  /**
   * Runs the code's top level for a new game.
   * @param {Start} start
   */
  async begin(start) {
    this.#stray = undefined;
    if (!this.#worker) await this.#load();
    await this.#ask(start);
  }

  /** @param {unknown} view */
  move(view) {
    return this.#stray ? Promise.reject(this.#stray) : this.#ask({ view });
  }

  /**
   * Ends the worker, whatever it is doing. The next game gets a new one.
   * @param {Error} cause
   */
  end(cause) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    if (this.#settle) this.#settle(cause);
    else this.#stray = cause;
  }

  #load() {
    const failure = new Error(say("bot.no-worker"));
    this.#worker = new Worker(this.#url);
    this.#worker.onerror = () => this.end(failure);
    this.#worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("log" in data) this.#log(String(data.log));
      else if ("logLimit" in data) this.#log(say("bot.log-limit", { count: Number(data.logLimit) }));
      else if ("done" in data) this.#settle?.(String(data.done));
      else this.end(new BotError("crashed", describe(data), Number(data.line) || undefined));
    };
    return this.#wait(LOAD_LIMIT, () => failure);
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
      const timer = setTimeout(() => this.end(late()), limit);
      this.#settle = (outcome) => {
        clearTimeout(timer);
        this.#settle = undefined;
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
    });
  }
}
