// Fetches the frame in sight again with its maths drawn in, while the switch is on.

import { post } from "../layout/dom.js";
import { stored } from "./draft.js";

/** @import { Frame } from "./frames.js" */

export class Maths {
  on = false;
  /** @type {Map<string, Frame>} */
  #known = new Map();
  /** The query of the frame in sight. */
  #wanted = "";
  #busy = false;
  #url;
  #listener;

  /**
   * @param {string} url the match's page
   * @param {{arrived(frame: Frame): void, failed(message: string): void}} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
  }

  /**
   * A frame with its maths, if that is here already. Otherwise it is sent for.
   * @param {Pick<Frame, "ply" | "active" | "playing" | "over">} frame
   * @param {string} perspective more of the query
   */
  of(frame, perspective) {
    // The server reads only the ply and the perspective. The rest tells apart the frames that one ply can have.
    this.#wanted = this.on ? `ply=${frame.ply}${perspective}&state=${frame.active},${frame.playing},${frame.over}` : "";
    this.#fetch();
    return this.#known.get(this.#wanted);
  }

  /** One request at a time, and only for the frame in sight, so that scrubbing does not queue up thinking. */
  async #fetch() {
    while (!this.#busy && this.#wanted && !this.#known.has(this.#wanted)) {
      const query = this.#wanted;
      this.#busy = true;
      try {
        await stored();
        const frame = await post(`${this.#url}/maths?${query}`);
        this.#known.set(query, frame);
        if (query === this.#wanted) this.#listener.arrived(frame);
      } catch (error) {
        this.#listener.failed(/** @type {Error} */ (error).message);
        return;
      } finally {
        this.#busy = false;
      }
    }
  }
}
