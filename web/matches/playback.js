// The player's buttons and keys: step, scrub, play, pause and speed.

import { byId } from "../layout/dom.js";
import { isShortcut } from "../table/keys.js";

/** @import { Timeline } from "./timeline.js" */

export class Playback {
  #running = false;
  #timer = 0;
  #speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  #timeline;
  #pace;

  /**
   * @param {Timeline} timeline
   * @param {number} pace milliseconds between two moves at single speed
   */
  constructor(timeline, pace) {
    this.#timeline = timeline;
    this.#pace = pace;
    /** @type {Record<string, () => void>} */
    const steps = {
      first: () => this.go(0),
      back: () => this.go(timeline.ply - 1),
      forward: () => this.go(timeline.ply + 1),
      last: () => this.go(Infinity),
    };
    for (const [name, step] of Object.entries(steps)) byId(`step-${name}`).addEventListener("click", step);
    byId("play").addEventListener("click", () => this.#toggle());
    const slider = /** @type {HTMLInputElement} */ (byId("ply"));
    slider.addEventListener("input", () => this.go(slider.valueAsNumber, true));

    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: steps.back,
      ",": steps.back,
      ArrowRight: steps.forward,
      ".": steps.forward,
      Home: steps.first,
      End: steps.last,
      " ": () => this.#toggle(),
      k: () => this.#toggle(),
      "-": () => this.#shift(-1),
      "+": () => this.#shift(1),
      "=": () => this.#shift(1),
    };
    // On the window, so that a board that plays by the arrow keys gets them first.
    addEventListener("keydown", (event) => {
      if (!keys[event.key] || !isShortcut(event)) return;
      event.preventDefault();
      keys[event.key]?.();
    });
  }

  /**
   * Stops, and shows a ply.
   * @param {number} ply
   * @param {boolean} [scrubbing]
   */
  go(ply, scrubbing) {
    this.#stop();
    return this.#timeline.go(ply, scrubbing);
  }

  /**
   * Plays on from the ply in sight, or from the start if that is the last.
   * @param {string | null} [speed] one of those on offer
   */
  async play(speed) {
    for (const option of this.#speed.options) if (option.value === speed) option.selected = true;
    this.#running = true;
    if (!this.#timeline.inPast) await this.#timeline.go(0);
    this.#schedule();
  }

  /** Shows on the button what pressing it would do. */
  reflect() {
    byId("play").setAttribute("aria-label", this.#moving ? "Pause" : "Play");
    byId("play").classList.toggle("moving", this.#moving);
  }

  get #moving() {
    return this.#running || this.#timeline.following;
  }

  #toggle() {
    if (!this.#moving) this.play();
    else if (this.#running) this.#stop();
    else this.#timeline.hold();
    this.reflect();
  }

  #stop() {
    this.#running = false;
    clearTimeout(this.#timer);
    this.reflect();
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (!this.#running || !this.#timeline.inPast) return this.#stop();
    this.reflect();
    this.#timer = setTimeout(async () => {
      const shown = await this.#timeline.go(this.#timeline.ply + 1);
      if (shown) this.#schedule();
      else this.#stop();
    }, this.#pace / Number(this.#speed.value));
  }

  /** @param {number} by */
  #shift(by) {
    this.#speed.selectedIndex = Math.max(0, Math.min(this.#speed.selectedIndex + by, this.#speed.length - 1));
  }
}
