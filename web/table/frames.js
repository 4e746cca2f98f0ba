// The frames of a match's past, fetched many at a time and kept.

import { get } from "../layout/dom.js";
import { stored } from "./draft.js";

/**
 * The table at one ply.
 * @typedef {object} Frame
 * @property {number} ply
 * @property {string} html
 * @property {string} say what a screen reader is told
 * @property {boolean} active whether the visitor may move in it
 * @property {boolean} playing whether the visitor has a seat, and the match goes on
 * @property {boolean} over whether the match ends with it
 * @property {boolean} [studied] whether it has the chart and the reasons
 * @property {number} delay how many milliseconds the frame before it should stay in sight
 * @property {{height: number, text: string}[]} readings its point on each line of the chart, if there is a chart
 */

export class Frames {
  /** How many moves the match had at the last fetch. */
  plies = 0;
  /** @type {Map<number, Frame>} */
  known = new Map();
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();
  #url;
  #perspective;

  /**
   * @param {string} url the match's page
   * @param {string} [perspective] more of the query, such as "&truth"
   */
  constructor(url, perspective = "") {
    this.#url = url;
    this.#perspective = perspective;
  }

  /**
   * The frame of a ply that the match has reached.
   * @param {number} ply
   */
  at(ply) {
    const known = this.known.get(ply);
    if (known) return Promise.resolve(known);
    // One request at a time: the one before usually brings this frame too.
    const frame = this.#fetching.then(async () => {
      if (!this.known.has(ply)) {
        await stored();
        /** @type {{frames: Frame[], plies: number}} */
        const { frames, plies } = await (await get(`${this.#url}/frames?ply=${ply}${this.#perspective}`)).json();
        this.plies = plies;
        for (const frame of frames) this.known.set(frame.ply, frame);
      }
      return /** @type {Frame} */ (this.known.get(ply));
    });
    this.#fetching = frame.catch(() => {});
    return frame;
  }

  /**
   * Fetches every frame from one ply to another, so that scrubbing never waits.
   * @param {number} first
   * @param {number} plies
   * @param {() => void} progress
   */
  async fill(first, plies, progress) {
    for (let ply = first; ply <= plies; ply++) {
      if (this.known.has(ply)) continue;
      await this.at(ply);
      progress();
    }
  }
}
