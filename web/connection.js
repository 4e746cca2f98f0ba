// A page's socket, which comes back by itself after a lost network, a sleeping phone or a restart.

/** @import { Frame } from "./frames.js" */

/** @typedef {{frame: Frame, panel?: string}} Push */
/** @typedef {{answer: true, refusal?: string, ply: number}} Answer */
/** @typedef {{ply: number, move?: string, strategy?: string, plies?: number}} Turn */

/**
 * @typedef {object} Listener
 * @property {(push: Push, first: boolean) => void} push
 * @property {(answer: Answer) => void} answer to a turn
 * @property {(state: "live" | "lost") => void} state
 */

const ANSWER_WAIT = 6000;
const QUIET_WAIT = 15000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /**
   * The messages that await an answer, in order. A turn among them is sent again on a new socket, which is harmless
   * if it did arrive.
   * @type {(Turn | null)[]}
   */
  #unanswered = [];
  #failures = 0;
  #timer = 0;
  #url;
  #listener;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#listener = listener;
    this.#open();
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#lose());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** @param {Turn | null} turn null asks only for a sign of life */
  send(turn) {
    this.#unanswered.push(turn);
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(turn ?? {}));
    this.#after(ANSWER_WAIT, () => this.#lose());
  }

  /** A socket can look open long after it has died, so it is asked. */
  #check() {
    if (this.#socket) this.send(null);
    else this.#open();
  }

  #open() {
    const socket = new WebSocket(this.#url);
    let first = true;
    this.#socket = socket;
    this.#after(ANSWER_WAIT, () => this.#lose());
    socket.onclose = () => this.#lose();
    socket.onopen = () => {
      for (const turn of this.#unanswered.splice(0)) if (turn) this.send(turn);
    };
    socket.onmessage = ({ data }) => {
      /** @type {Push | Answer} */
      const message = JSON.parse(data);
      const turn = "answer" in message && this.#unanswered.shift();
      this.#failures = 0;
      if (this.#unanswered.length === 0) this.#after(QUIET_WAIT, () => this.#check());
      if (first) this.#listener.state("live");
      if ("frame" in message) {
        this.#listener.push(message, first);
        first = false;
      } else if (turn) {
        this.#listener.answer(message);
      }
    };
  }

  #lose() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    this.#listener.state("lost");
    // The pause is partly random, so that a whole class does not come back in the same instant.
    const pause = Math.min(200 * 2 ** this.#failures++, 2000) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.#open());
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
