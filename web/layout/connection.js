// A page's line to the server, which comes back by itself after a lost network, a sleeping phone or a restart. It is a
// socket where one can be had, and otherwise polls.

import { inLanguage, timeout } from "./dom.js";
import { say } from "./messages.js";

/** @typedef {{answer: true, refusal?: string, ply: number}} Answer */

/** @typedef {"live" | "lost" | "refused"} State */

/**
 * @template Push
 * @typedef {object} Listener
 * @property {(push: Push, first: boolean) => void} push
 * @property {(answer: Answer) => void} answer to a message, in order
 * @property {(state: State) => void} state
 * @property {(code: string) => void} [gone] the server will not have this visitor any more, for a refusal with that
 *   code. Without it the page is loaded again, and says why
 */

const ANSWER_WAIT = 6000;
const HEARTBEAT = 12000;
/** A socket that has said nothing by then may be held by a proxy, so polling starts beside it. */
const SOCKET_WAIT = 2500;
const POLL_EVERY = 1000;
/** While polling works, a socket is tried only this often. */
const RETRY_SOCKET = 20000;

/** @template Push */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Whether the socket has been heard from. */
  #live = false;
  /** @type {"off" | "trying" | "working"} */
  #polling = "off";
  #pollNow = () => {};
  /**
   * The messages that await an answer, in order. They are sent again on a new line, which is harmless if they did arrive.
   * @type {(object | null)[]}
   */
  #unanswered = [];
  #failures = 0;
  /** Whether the latest poll was refused at one of the server's limits. */
  #refused = false;
  #everHeard = false;
  #timer = 0;
  #path;
  #query;
  #listener;

  /**
   * @param {string} path what /ws and /poll are under
   * @param {Listener<Push>} listener
   * @param {string} [query]
   */
  constructor(path, listener, query = "") {
    this.#path = path;
    this.#query = inLanguage(query && `?${query}`);
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#live && this.#check(), HEARTBEAT);
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#lose());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** @param {object | null} message null asks only for a sign of life */
  send(message) {
    this.#unanswered.push(message);
    if (!this.#live) return this.#pollNow();
    this.#socket?.send(JSON.stringify(message ?? {}));
    if (this.#unanswered.length === 1) this.#after(ANSWER_WAIT, () => this.#lose());
  }

  /** A socket can look open long after it has died, so it is asked. */
  #check() {
    if (this.#live) this.send(null);
    else if (!this.#socket) this.#open();
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.#path}/ws${this.#query}`);
    this.#socket = socket;
    this.#after(SOCKET_WAIT, () => {
      this.#poll();
      this.#after(ANSWER_WAIT, () => this.#lose());
    });
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      const first = !this.#live;
      this.#live = true;
      this.#refused = false;
      this.#failures = 0;
      if (first) for (const message of this.#unanswered.splice(0)) if (message) this.send(message);
      this.#hear(JSON.parse(data), first);
      if (this.#unanswered.length === 0) clearTimeout(this.#timer);
      else this.#after(ANSWER_WAIT, () => this.#lose());
    };
  }

  /**
   * @param {any} message
   * @param {boolean} first whether it is the first on its line
   */
  #hear(message, first) {
    if (message.gone) return this.#listener.gone ? this.#listener.gone(message.code) : location.reload();
    this.#everHeard = true;
    if (first) this.#listener.state("live");
    if (!message.answer) this.#listener.push(message, first);
    else if (this.#unanswered.shift()) this.#listener.answer(message);
  }

  #lose() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    const neverHeard = !this.#live;
    this.#live = false;
    if (this.#polling === "working") return this.#after(RETRY_SOCKET, () => this.#open());
    this.#listener.state(this.#refused ? "refused" : "lost");
    if (neverHeard) this.#poll();
    // The pause is partly random, so that a whole class does not come back in the same instant.
    const pause = Math.min(200 * 2 ** this.#failures++, 1500) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.#open());
  }

  /** Polls until that fails, or a socket is heard from. */
  async #poll() {
    if (this.#polling !== "off") return;
    this.#polling = "trying";
    for (let known; !this.#live; ) {
      const sending = this.#unanswered.length > 0;
      const news = await this.#ask({ known, message: sending ? (this.#unanswered[0] ?? {}) : undefined });
      if (!news || this.#live) break;
      const first = this.#polling === "trying";
      this.#polling = "working";
      known = news.known;
      for (const message of news.messages) this.#hear(message, first);
      if (this.#unanswered.length > 0) continue;
      await new Promise((resolve) => {
        this.#pollNow = () => resolve(undefined);
        // An opponent answers soon after a move.
        setTimeout(resolve, sending ? POLL_EVERY / 4 : POLL_EVERY);
      });
    }
    const worked = this.#polling === "working";
    this.#polling = "off";
    if (worked && !this.#live) this.#lose();
  }

  /**
   * @param {object} body
   * @returns {Promise<{known?: unknown, messages: object[]} | undefined>}
   */
  async #ask(body) {
    try {
      const response = await fetch(`${this.#path}/poll${this.#query}`, {
        method: "POST",
        headers: { Accept: "application/json" },
        body: JSON.stringify(body),
        signal: timeout(ANSWER_WAIT),
      });
      this.#refused = response.status === 429;
      const news = await response.json();
      // A page that is refused from the start, as behind a proxy that is set up wrongly, would reload for ever.
      const shutOut = this.#everHeard && ["unauthorized", "forbidden", "not-found"].includes(news.error?.code);
      if (shutOut) return { messages: [{ gone: true, code: news.error.code }] };
      return response.ok ? news : undefined;
    } catch {
      this.#refused = false;
      return undefined;
    }
  }

  /**
   * @param {number} wait
   * @param {() => void} act
   */
  #after(wait, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, wait);
  }
}

/**
 * Shows the state of a connection on the page's sign.
 * @param {State} state
 */
export function showState(state) {
  const sign = document.getElementById("connection");
  const text = say(`layout.connection.${state}`);
  sign?.setAttribute("data-state", state === "live" ? "live" : "lost");
  if (sign && sign.textContent !== text) sign.textContent = text;
}
