// The chart under the player's slider: a line for each match, and marks on the moves that matter.

import { byId } from "../layout/dom.js";
import { say } from "../layout/messages.js";

/** @import { Frame } from "../table/frames.js" */

/** The size of the chart's own coordinates, as its viewBox has them. */
const WIDTH = 1000;
const HEIGHT = 100;

export class Chart {
  #element = byId("chart");
  #first;
  #plies = 0;
  /** @type {Map<number, Frame>} */
  #frames = new Map();
  /** The last ply that is drawn. */
  #horizon = Infinity;

  /** @param {number} first the ply at its left end */
  constructor(first) {
    this.#first = first;
  }

  /**
   * Leaves out what comes after a ply until that has been read, so that the chart does not give the ending away.
   * @param {number} ply
   */
  hideAfter(ply) {
    this.#horizon = ply;
    this.draw(this.#frames, this.#plies);
  }

  /**
   * Draws the lines through all the frames that have arrived.
   * @param {Map<number, Frame>} frames
   * @param {number} plies
   */
  draw(frames, plies) {
    this.#frames = frames;
    this.#plies = plies;
    this.#element.style.setProperty("--plies", String(Math.max(plies, 1)));
    /** @type {string[][]} */
    const lines = [];
    let reach = 0;
    const last = Math.min(plies, this.#horizon);
    for (let ply = this.#first, frame = frames.get(ply); frame && ply <= last; frame = frames.get(++ply)) {
      reach = (WIDTH * (ply - this.#first)) / Math.max(plies - this.#first, 1);
      for (const [i, { height }] of frame.readings.entries()) {
        lines[i] ??= [];
        lines[i].push(`${reach.toFixed(1)} ${(HEIGHT * (1 - height)).toFixed(1)}`);
      }
    }
    const level = this.#element.classList.contains("duel") ? HEIGHT / 2 : HEIGHT;
    const paths = lines.map(
      (points, i) =>
        `<path class="area line${i}" d="M0 ${level}L${points.join("L")}L${reach} ${level}Z"/>` +
        `<path class="line line${i}" d="M${points.join("L")}"/>`,
    );
    const svg = /** @type {SVGElement} */ (this.#element.querySelector("svg"));
    svg.innerHTML = `${paths.join("")}<path class="level" d="M0 ${level}H${WIDTH}"/>`;
    this.#element.classList.toggle("drawn", lines.length > 0);
  }

  /**
   * Says what the chart reads at the frame in sight.
   * @param {Frame} frame
   */
  read(frame) {
    if (frame.ply > this.#horizon) this.hideAfter(frame.ply);
    const readings = frame.readings.map(({ text }) => text).join(" · ");
    const text = readings && say("matches.chart.reading", { title: this.#element.dataset.title ?? "", readings });
    byId("reading").textContent = text;
    byId("ply").setAttribute("aria-valuetext", say("matches.chart.slider", { move: frame.ply, reading: text }));
  }

  /** @param {{ply: number, kind: string}[]} marks */
  mark(marks) {
    const pins = marks.map(({ ply, kind }) => {
      const pin = document.createElement("i");
      pin.className = kind;
      pin.style.setProperty("--ply", String(ply));
      return pin;
    });
    byId("marks").replaceChildren(...pins);
  }
}
