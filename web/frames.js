// The frames of a match's past, fetched many at a time and kept.

import { get } from "./dom.js";

/**
 * The table at one ply.
 * @typedef {object} Frame
 * @property {number} ply
 * @property {string} html
 * @property {string} say what a screen reader is told
 * @property {boolean} active whether the visitor may move in it
 * @property {boolean} playing whether the visitor has a seat, and the match goes on
 * @property {number} delay how many milliseconds the frame before it should stay in sight
 */

export class Frames {
  /** How many moves the match had at the last fetch. */
  plies = 0;
  /** @type {Map<number, Frame>} */
  #known = new Map();
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();
  #url;

  /** @param {string} url the match's page */
  constructor(url) {
    this.#url = url;
  }

  /**
   * The frame of a ply that the match has reached.
   * @param {number} ply
   */
  at(ply) {
    // One request at a time: the one before usually brings this frame too.
    const frame = this.#fetching.then(async () => {
      if (!this.#known.has(ply)) {
        /** @type {{frames: Frame[], plies: number}} */
        const { frames, plies } = await (await get(`${this.#url}/frames?ply=${ply}`)).json();
        this.plies = plies;
        for (const frame of frames) this.#known.set(frame.ply, frame);
      }
      return /** @type {Frame} */ (this.#known.get(ply));
    });
    this.#fetching = frame.catch(() => {});
    return frame;
  }
}
