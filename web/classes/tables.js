// The table on a page of a class, whose game changes from round to round. Each game gets a stage of its own, because
// a board's module holds on to the one that it was mounted on.

import { byId } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { mountStage } from "../table/stage.js";

/** @import { Drawing } from "../table/stage.js" */
/** @import { Part } from "./live.js" */

/**
 * What is on the table.
 * @typedef {object} Shown
 * @property {string} game "" for nothing
 * @property {number} round
 * @property {number} ply
 * @property {string} match
 * @property {boolean} active whether a move can be chosen on it
 * @property {string} answer the one that has been sent
 * @property {string} say
 */

export class Tables {
  /** @type {Shown | undefined} */
  shown;
  html = "";
  /** @type {Map<string, {stage: HTMLElement, draw: Promise<(html: string, how?: Drawing) => void>}>} */
  #stages = new Map();
  #play;

  /** @param {(move: string) => void} [play] */
  constructor(play = () => {}) {
    this.#play = play;
  }

  /**
   * @param {Part} part
   * @param {Drawing} [how]
   */
  async show({ html, data }, how) {
    const before = this.shown;
    /** @type {Shown} */
    const shown = data;
    this.shown = shown;
    this.html = html;
    const sameGame = before?.round === shown.round && before.match === shown.match;
    for (const [game, { stage }] of this.#stages) {
      stage.hidden = game !== shown.game;
      if (stage.hidden) stage.replaceChildren();
    }
    if (shown.game) await this.draw(html, { jump: !sameGame || Math.abs(shown.ply - before.ply) > 2, ...how });
    if (byId("announcer").textContent !== shown.say) byId("announcer").textContent = shown.say;
  }

  /**
   * Draws on the table that is shown.
   * @param {string} html
   * @param {Drawing} [how]
   */
  async draw(html, how) {
    const { shown } = this;
    if (!shown?.game) return;
    const { stage, draw } = this.#stages.get(shown.game) ?? this.#add(shown.game);
    const paint = await draw;
    if (shown !== this.shown) return;
    stage.dataset.ply = String(shown.ply);
    stage.dataset.round = String(shown.round);
    stage.classList.toggle("your-turn", shown.active);
    paint(html, { active: shown.active, ...how });
    for (const piece of stage.querySelectorAll("[data-move]")) {
      piece.classList.toggle("chosen", piece.getAttribute("data-move") === shown.answer);
    }
  }

  /** @param {string} game */
  #add(game) {
    const stage = Object.assign(document.createElement("section"), {
      className: "stage felt",
      ariaLabel: say("classes.board"),
    });
    stage.dataset.game = game;
    byId("stage").append(stage);
    const playing = () => this.shown?.game === game && this.shown.active;
    const draw = mountStage(stage, game, { play: (move) => playing() && this.#play(move), playing });
    // A module that failed to load stays failed for the life of the page.
    draw.catch(() => addEventListener("online", () => location.reload(), { once: true }));
    this.#stages.set(game, { stage, draw });
    return { stage, draw };
  }
}
