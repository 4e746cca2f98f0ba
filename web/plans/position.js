// The board on which a position is set, and what the coach says of it.

import { byId, get } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { mountStage } from "../table/stage.js";

/** @import { Drawing } from "../table/stage.js" */

/** Milliseconds for which a position must stand before the coach is asked. */
const COACH_PAUSE = 250;

export class Position {
  /**
   * A board's module holds on to the stage that it was mounted on, so each game has its own.
   * @type {Map<string, {stage: HTMLElement, draw: Promise<(html: string, how?: Drawing) => void>}>}
   */
  #stages = new Map();
  #drawn = "";
  #timer = 0;
  #play;

  /** @param {(move: string) => void} play */
  constructor(play) {
    this.#play = play;
  }

  /**
   * Draws the frame that the page has, if it has one.
   * @param {boolean} moved whether it follows a move on the board
   */
  async show(moved) {
    this.#askCoach();
    const frame = document.getElementById("frame");
    if (!frame) return;
    const { game = "", active, say } = frame.dataset;
    const { stage, draw } = this.#stages.get(game) ?? this.#add(game);
    const html = frame.innerHTML;
    // A board may hold a move that is half made, which a redraw would forget.
    if (stage.isConnected && html === this.#drawn) return;
    this.#drawn = html;
    if (!stage.isConnected) byId("stage").replaceChildren(stage);
    stage.classList.toggle("your-turn", active === "true");
    (await draw)(html, { active: moved && active === "true", jump: !moved });
    if (moved) byId("announcer").textContent = say ?? "";
  }

  /** @param {string} game */
  #add(game) {
    const stage = Object.assign(document.createElement("section"), { className: "stage felt" });
    stage.setAttribute("aria-label", say("plans.board"));
    stage.dataset.game = game;
    const playing = () => stage.classList.contains("your-turn");
    const added = { stage, draw: mountStage(stage, game, { play: (move) => playing() && this.#play(move), playing }) };
    this.#stages.set(game, added);
    return added;
  }

  #askCoach() {
    const url = document.getElementById("coach-at")?.dataset.url;
    const says = document.getElementById("coach-says");
    if (!url || !says || says.dataset.about === url) return;
    says.dataset.about = url;
    says.textContent = say("plans.thinking");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const html = await get(url).then(
        (response) => response.text(),
        () => undefined,
      );
      if (says.dataset.about !== url) return;
      says.innerHTML = html ?? "";
      if (html === undefined) delete says.dataset.about; // so that the next redraw asks again
    }, COACH_PAUSE);
  }
}
