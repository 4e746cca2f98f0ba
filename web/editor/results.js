// The games of a set of seeds, a tile for each.

import { byId } from "../layout/dom.js";
import { say } from "../layout/messages.js";

/**
 * How one game went.
 * @typedef {object} Result
 * @property {string} seed
 * @property {number} seat
 * @property {string} [opponent]
 * @property {string} [setting] the seat and the opponent in words
 * @property {string} word "won", or the score, or the fault
 * @property {boolean} won
 * @property {string} [fault]
 * @property {string} [reason] why the rules refused a move
 */

export class Results {
  /** By setting. @type {Map<string, HTMLElement>} */
  #groups = new Map();
  #progress = /** @type {HTMLProgressElement} */ (byId("editor-progress"));
  #watch;

  /**
   * Empties the card for a run that has just been made.
   * @param {{url: string, games: number}} run
   * @param {(result: Result) => void} watch
   */
  constructor(run, watch) {
    this.#watch = watch;
    this.#progress.max = run.games;
    this.#progress.value = 0;
    byId("editor-run").setAttribute("href", run.url);
    byId("editor-summary").textContent = say("editor.set-begun");
    byId("editor-stopped").textContent = "";
    byId("editor-games").replaceChildren();
    byId("editor-set").hidden = false;
  }

  /**
   * @param {Result} result
   * @param {string} summary of all the games so far
   */
  add(result, summary) {
    const tile = this.#group(result.setting ?? "").appendChild(document.createElement("button"));
    tile.className = "button";
    tile.classList.toggle("editor-won", result.won);
    tile.classList.toggle("editor-failed", Boolean(result.fault));
    tile.appendChild(document.createElement("small")).textContent = `${say("editor.tile", { seed: result.seed })} `;
    tile.appendChild(document.createElement("span")).textContent = result.word;
    tile.addEventListener("click", () => this.#watch(result));
    this.#progress.value++;
    byId("editor-summary").textContent = summary;
  }

  /** Says that the rest of the games will not be played. */
  stopped() {
    byId("editor-stopped").textContent = say("editor.set-stopped", {
      game: this.#progress.value + 1,
      games: this.#progress.max,
    });
  }

  /** @param {string} setting */
  #group(setting) {
    let group = this.#groups.get(setting);
    if (!group) {
      group = byId("editor-games").appendChild(document.createElement("div"));
      if (setting)
        group.append(Object.assign(document.createElement("h3"), { className: "label", textContent: setting }));
      this.#groups.set(setting, group);
    }
    return group;
  }
}
