// Shows a bot's game at a pace that can be followed, however fast it was played, and steps through it.

import { byId } from "../layout/dom.js";

/** @import { Frame } from "../table/frames.js" */

/** A whole game takes about this many milliseconds at most. */
const LONGEST = 15000;

export class Reel {
  /** By ply. @type {Frame[]} */
  #frames = [];
  #shown = -1;
  #paused = false;
  #ended = false;
  #timer = 0;
  #slider = /** @type {HTMLInputElement} */ (byId("editor-ply"));
  #show;

  /** @param {(frame: Frame, how: {jump: boolean, last: boolean, paused: boolean}) => void} show */
  constructor(show) {
    this.#show = show;
    byId("step-back").addEventListener("click", () => this.go(this.#shown - 1));
    byId("step-forward").addEventListener("click", () => this.go(this.#shown + 1));
    byId("step-last").addEventListener("click", () => this.go(Infinity));
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    byId("editor-pause").addEventListener("click", () => {
      if (!this.#paused) return this.go(this.#shown);
      this.#paused = false;
      this.#turnTo(this.#atEnd ? 0 : this.#shown + 1);
    });
  }

  /** Makes ready for a new game. */
  clear() {
    clearTimeout(this.#timer);
    this.#frames = [];
    this.#shown = -1;
    this.#timer = 0;
    this.#paused = this.#ended = false;
    this.#label();
  }

  /** @param {Frame} frame the next one */
  add(frame) {
    this.#frames[frame.ply] = frame;
    if (!this.#timer && !this.#paused) this.#turnTo(this.#shown + 1);
    else this.#label();
  }

  /** Says that no more frames will come. */
  end() {
    this.#ended = true;
    if (this.#atEnd) this.#turnTo(this.#shown);
  }

  /**
   * Pauses at a ply.
   * @param {number} ply
   */
  go(ply) {
    this.#paused = true;
    this.#turnTo(Math.max(ply, 0));
  }

  get #atEnd() {
    return this.#ended && this.#shown === this.#frames.length - 1;
  }

  /** @param {number} ply */
  #turnTo(ply) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const frame = this.#frames[ply] ?? this.#frames.at(-1);
    if (!frame) return;
    const jump = this.#shown < 0 || Math.abs(frame.ply - this.#shown) > 1;
    this.#shown = frame.ply;
    this.#paused ||= this.#atEnd;
    this.#label();
    this.#show(frame, { jump, last: this.#atEnd, paused: this.#paused });
    if (this.#paused) return;
    this.#timer = setTimeout(
      () => {
        this.#timer = 0;
        if (this.#frames[this.#shown + 1]) this.#turnTo(this.#shown + 1);
      },
      Math.min(frame.delay, LONGEST / this.#frames.length),
    );
  }

  #label() {
    const plies = this.#frames.length - 1;
    byId("editor-timeline").hidden = plies < 0;
    this.#slider.max = String(plies);
    this.#slider.value = String(this.#shown);
    byId("editor-ply-count").textContent = `${this.#shown} / ${plies}`;
    byId("editor-pause").setAttribute("aria-label", this.#paused ? "Play the moves" : "Pause");
  }
}
