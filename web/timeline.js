// Decides which frame is on the table: the live ones at a pace that can be followed, or one from the past.

import { byId, isShortcut } from "./dom.js";

/** @import { Frame, Frames } from "./frames.js" */

/**
 * @typedef {object} Screen
 * @property {(frame: Frame, jump: boolean) => void} show
 * @property {(panel: string) => void} panel
 * @property {(message: string) => void} complain
 */

/** However many moves wait to be shown, they take about this many milliseconds at most. */
const LONGEST_RUN = 9000;

export class Timeline {
  /**
   * Pushes that wait for their turn on the table. A panel waits with its frame, or it would give the ending away.
   * @type {{frame: Frame, panel?: string}[]}
   */
  #waiting = [];
  /** @type {Frame | undefined} */
  #latest;
  /** The ply that the visitor has stepped back to, or undefined while the table is live. @type {number | undefined} */
  #past;
  #shown = -1;
  #shownAt = 0;
  #run = 0;
  #timer = 0;
  #slider = /** @type {HTMLInputElement} */ (byId("ply"));
  #frames;
  #screen;

  /**
   * @param {Frames} frames
   * @param {Screen} screen
   */
  constructor(frames, screen) {
    this.#frames = frames;
    this.#screen = screen;
    /** @type {Record<string, () => void>} */
    const steps = {
      first: () => this.#go(0),
      back: () => this.#go((this.#past ?? this.#shown) - 1),
      forward: () => this.#go((this.#past ?? this.#shown) + 1),
      last: () => this.#go(Infinity),
    };
    for (const [name, step] of Object.entries(steps)) byId(`step-${name}`).addEventListener("click", step);
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber, true));
    // After a drag the arrow keys are the board's again.
    this.#slider.addEventListener("pointerup", () => this.#slider.blur());
    // On the window, so that a board that plays by the arrow keys gets them first.
    addEventListener("keydown", (event) => {
      const step = { ArrowLeft: steps.back, ",": steps.back, ArrowRight: steps.forward, ".": steps.forward }[event.key];
      if (step && isShortcut(event)) step();
    });
  }

  /** The ply on the table. */
  get shown() {
    return this.#shown;
  }

  /** Whether the visitor has stepped back. */
  get inPast() {
    return this.#past !== undefined;
  }

  /** Whether the visitor has a seat, and as far as they have seen the match goes on. */
  get playing() {
    return this.#latest?.playing ?? false;
  }

  /** The frame on the table if it is the very latest, else undefined. */
  get live() {
    return this.#past === undefined && this.#waiting.length === 0 ? this.#latest : undefined;
  }

  /**
   * @param {{frame: Frame, panel?: string}} push
   * @param {boolean} atOnce
   */
  add(push, atOnce) {
    this.#waiting.push(push);
    this.#run = Math.max(this.#run, this.#waiting.length);
    if (atOnce || this.#past !== undefined || document.hidden) this.#catchUp();
    else this.#advance();
  }

  #advance() {
    clearTimeout(this.#timer);
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const delay = next.frame.ply === this.#shown ? 0 : Math.min(next.frame.delay, LONGEST_RUN / this.#run);
      const wait = this.#shownAt + delay - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        this.#label();
        return;
      }
      this.#take();
      this.#show(next.frame, false);
    }
    this.#run = 0;
  }

  #take() {
    const push = this.#waiting.shift();
    this.#latest = push?.frame;
    if (push?.panel) this.#screen.panel(push.panel);
  }

  /** Takes in all that waits, and shows the last of it unless the visitor is in the past. */
  #catchUp() {
    clearTimeout(this.#timer);
    while (this.#waiting.length > 0) this.#take();
    this.#run = 0;
    if (this.#latest && this.#past === undefined) this.#show(this.#latest, false);
    else this.#label();
  }

  get #plies() {
    return (this.#waiting.at(-1)?.frame ?? this.#latest)?.ply ?? 0;
  }

  /**
   * @param {number} wanted
   * @param {boolean} scrubbing
   */
  async #go(wanted, scrubbing = false) {
    const ply = Math.max(wanted, 0);
    this.#past = ply < this.#plies ? ply : undefined;
    this.#catchUp();
    if (this.#past === undefined) return;
    try {
      const frame = await this.#frames.at(ply);
      if (this.#past === ply) this.#show(frame, scrubbing);
    } catch {
      if (this.#past !== ply) return;
      this.#past = this.#shown < this.#plies ? this.#shown : undefined;
      this.#catchUp();
      this.#screen.complain("That move could not be fetched. Is the connection down?");
    }
  }

  /**
   * @param {Frame} frame
   * @param {boolean} scrubbing
   */
  #show(frame, scrubbing) {
    const distance = Math.abs(frame.ply - this.#shown);
    if (distance > 0) this.#shownAt = performance.now();
    this.#shown = frame.ply;
    this.#label();
    this.#screen.show(frame, scrubbing || distance > 1);
  }

  #label() {
    const ply = this.#past ?? this.#shown;
    this.#slider.max = String(this.#plies);
    this.#slider.value = String(ply);
    byId("ply-count").textContent = `${ply} / ${this.#plies}`;
  }
}
