// Decides which frame is on the table: the live ones at a pace that can be followed, or one from the past.

import { byId } from "../layout/dom.js";

/** @import { Frame, Frames } from "../table/frames.js" */

/**
 * @typedef {object} Screen
 * @property {(frame: Frame, jump: boolean) => void} show
 * @property {(panel: string) => void} panel
 * @property {(latest: Frame) => void} arrived the match has moved on, whatever is on the table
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
  /** Where the past comes from. */
  frames;
  #screen;

  /**
   * @param {Frames} frames
   * @param {Screen} screen
   */
  constructor(frames, screen) {
    this.frames = frames;
    this.#screen = screen;
  }

  /** The ply on the table. */
  get shown() {
    return this.#shown;
  }

  /** The ply that is on the table or on its way there. */
  get ply() {
    return this.#past ?? this.#shown;
  }

  /** The latest frame that has had its turn. */
  get latest() {
    return this.#latest;
  }

  /** Whether the table follows a match that others are playing. */
  get following() {
    return !this.inPast && !this.playing && !this.#latest?.over;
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
    if (push) this.#screen.arrived(push.frame);
  }

  /** Takes in all that waits, and shows the last of it unless the visitor is in the past. */
  #catchUp() {
    clearTimeout(this.#timer);
    while (this.#waiting.length > 0) this.#take();
    this.#run = 0;
    if (this.#latest && this.#past === undefined) this.#show(this.#latest, false);
    else this.#label();
  }

  /** How many moves the match has. */
  get plies() {
    return (this.#waiting.at(-1)?.frame ?? this.#latest)?.ply ?? 0;
  }

  /** Keeps the ply on the table there, while the match goes on. */
  hold() {
    this.#past = this.#shown;
    if (this.#latest) this.#show(this.#latest, false);
    this.#catchUp();
  }

  /**
   * Shows a ply, or the live table for one past the last. It reports whether that could be done.
   * @param {number} wanted
   * @param {boolean} scrubbing
   */
  async go(wanted, scrubbing = false) {
    const ply = Math.max(wanted, 0);
    this.#past = ply < this.plies ? ply : undefined;
    this.#catchUp();
    if (this.#past === undefined) return true;
    const { frames } = this;
    try {
      const frame = await frames.at(ply);
      if (this.#past === ply && this.frames === frames) this.#show(frame, scrubbing);
      return true;
    } catch {
      if (this.#past !== ply) return false;
      this.#past = this.#shown < this.plies ? this.#shown : undefined;
      this.#catchUp();
      this.#screen.complain("That move could not be fetched. Is the connection down?");
      return false;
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
    const { ply } = this;
    this.#slider.max = String(this.plies);
    this.#slider.value = String(ply);
    byId("ply-count").textContent = `${ply} / ${this.plies}`;
  }
}
