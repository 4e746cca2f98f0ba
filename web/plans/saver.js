// Sends the editor's controls to the server, one request at a time, and never lets a change go unsaved unnoticed.

import { reasonOf, timeout } from "../layout/dom.js";
import { say } from "../layout/messages.js";

/** Milliseconds after the last key, and between tries while the server cannot be reached. */
const PAUSE = 500;
const RETRY = 3000;

/**
 * What a button asks, beside saving.
 * @typedef {Record<string, string | Blob>} Request
 */

/**
 * @typedef {object} Page
 * @property {() => FormData} read all the controls
 * @property {(html: string, request: Request) => void} redraw
 * @property {(state: "saved" | "saving" | "unsaved") => void} tell
 * @property {(problem: string) => void} complain
 */

export class Saver {
  /** The names of the controls that have changed since the last request left. */
  changed = new Set();
  /** Whether the server lacks something that was typed. */
  unsaved = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #offline = false;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Notes a change, and saves it soon.
   * @param {string} name
   * @param {number} [pause]
   */
  note(name, pause = PAUSE) {
    this.changed.add(name);
    this.unsaved = true;
    if (!this.#offline) this.#page.complain("");
    this.#page.tell("saving");
    this.#saveIn(pause);
  }

  /** Saves now. It resolves to whether all is saved. */
  async flush() {
    await this.#enqueue(() => this.unsaved && this.#send({}));
    return !this.unsaved;
  }

  /**
   * Saves, and has something done. A request that fails is not sent again, since it may have been done.
   * @param {Request} request
   */
  ask(request) {
    return this.#enqueue(() => {
      this.#page.complain("");
      return this.#send(request);
    });
  }

  /** @param {number} pause */
  #saveIn(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), pause);
  }

  /** @param {() => unknown} work */
  #enqueue(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Request} request */
  async #send(request) {
    const body = this.#page.read();
    for (const [name, value] of Object.entries(request)) body.set(name, value);
    const sent = this.changed;
    this.changed = new Set();
    const { html, problem, status } = await exchange(body);
    const lost = status === 0 || status === 429 || status >= 500;
    if (this.#offline && !lost) this.#page.complain("");
    this.#offline = lost;
    if (html !== undefined) {
      this.unsaved = this.changed.size > 0;
      this.#page.redraw(html, request);
      return this.#page.tell(this.unsaved ? "saving" : "saved");
    }
    // Another window has changed the plan, and this one has nothing to lose.
    if (status === 409 && !this.unsaved && !request.source) return location.reload();
    for (const name of sent) this.changed.add(name);
    this.#page.complain(status === 0 ? say(this.unsaved ? "plans.offline" : "layout.unreachable") : problem);
    this.#page.tell(this.unsaved ? "unsaved" : "saved");
    if (lost || request.do) this.#saveIn(lost ? RETRY : 0);
  }
}

/**
 * @param {FormData} body
 * @returns {Promise<{html?: string, problem: string, status: number}>} with the status 0 if there was no answer of ours
 */
async function exchange(body) {
  try {
    const headers = { Accept: "application/json" };
    const response = await fetch(location.href, { method: "POST", headers, body, signal: timeout(30_000) });
    if (response.ok) return { html: (await response.json()).html, problem: "", status: response.status };
    return { problem: await reasonOf(response), status: response.status };
  } catch {
    return { problem: "", status: 0 };
  }
}
