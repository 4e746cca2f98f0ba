// A player's hints, one step at a time, and the coach's word on a move that is tried again.

import { byId, on, post } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { stored } from "./draft.js";

/** @typedef {{nudge: string, idea: string, answer: string, move: string}} Hint */

/**
 * @typedef {object} Match
 * @property {string} url the match's page
 * @property {() => number | undefined} turn the ply at which the visitor may move, if they may
 * @property {(move: string) => void} play
 * @property {(message: string) => void} complain
 */

/** What the button says before each step, and after the last. */
const LABELS = [say("table.hint.nudge"), say("table.hint.idea"), say("table.hint.answer"), say("table.hint.play")];

/**
 * Wires the hints up, and returns the function to call whenever the table has changed.
 * @param {Match} match
 */
export function mountHints(match) {
  /** @type {{at: string, hint: Hint, steps: number} | undefined} */
  let given;
  let asking = false;
  const here = () => `${match.url} ${match.turn()}`;

  on(byId("panel"), "click", "#hint", async () => {
    const ply = match.turn();
    if (ply === undefined || asking) return;
    if (given?.at === here() && given.steps === 3) return match.play(given.hint.move);
    try {
      asking = true;
      await stored();
      if (given?.at !== here()) given = { at: here(), hint: await post(`${match.url}/hint`, { ply }), steps: 0 };
      given.steps++;
    } catch (error) {
      match.complain(/** @type {Error} */ (error).message);
    } finally {
      asking = false;
    }
    reflect();
  });

  function reflect() {
    const list = document.getElementById("hints");
    if (!list) return;
    const now = given?.at === here() ? given : undefined;
    const texts = now ? [now.hint.nudge, now.hint.idea, now.hint.answer].slice(0, now.steps) : [];
    if (texts.length < list.children.length) list.replaceChildren();
    for (const text of texts.slice(list.children.length)) list.appendChild(document.createElement("li")).append(text);
    (byId("hint").querySelector("span") ?? byId("hint")).textContent = LABELS[texts.length] ?? "";
    byId("stage").classList.toggle("hinting", texts.length > 0);
    byId("hint").setAttribute("aria-disabled", String(match.turn() === undefined));
    for (const piece of byId("stage").querySelectorAll("[data-move]")) {
      piece.classList.toggle("hinted", texts.length === 3 && piece.getAttribute("data-move") === now?.hint.move);
    }
  }

  byId("stage").addEventListener("frame", reflect);
  return reflect;
}

/**
 * Sets the task of a move that is tried again, and returns the function to call with each ply that comes into sight.
 * @param {Match} match
 */
export function mountRetry(match) {
  const card = document.getElementById("retry");
  const origin = Number(card?.dataset.ply);
  let waiting = new URLSearchParams(location.search).has("retry");
  if (card) card.hidden = !waiting;

  /** @param {number} ply */
  return async (ply) => {
    if (!card || !waiting || ply <= origin) return;
    waiting = false;
    try {
      /** @type {{good: boolean, text: string}} */
      const assessment = await post(`${match.url}/assessment`);
      card.className = assessment.good ? "good" : "bad";
      card.querySelector("p")?.replaceChildren(assessment.text);
    } catch (error) {
      waiting = true; // the next frame asks again
      match.complain(/** @type {Error} */ (error).message);
    }
  };
}
