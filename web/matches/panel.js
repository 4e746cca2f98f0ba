// A match's panel: its buttons, and its parts that are fetched when they appear.

import { byId, get, morph, on, TooMany } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { playRivalGame } from "./rival.js";

/**
 * @typedef {object} Match
 * @property {(ply: number) => Promise<unknown>} go
 * @property {(marks: {ply: number, kind: string}[]) => void} mark
 * @property {(strategy: string, plies: number) => void} autoPlay
 * @property {(message: string) => void} complain
 */

/** For this many milliseconds a new result card takes no presses. */
const SETTLING = 700;

/**
 * The card comes up where the board's controls were, under a finger that may still be tapping them.
 * @param {HTMLElement} panel
 */
function settle(panel) {
  panel.classList.add("settling");
  setTimeout(() => panel.classList.remove("settling"), SETTLING);
}

/**
 * Wires the panel up, and returns the function that redraws it.
 * @param {Match} match
 */
export function mountPanel(match) {
  const panel = byId("panel");
  /** The addresses of the parts that have been sent for. */
  const fetched = new Set();

  on(panel, "submit", "#auto", (form, event) => {
    event.preventDefault();
    const strategy = form.querySelector("select")?.value ?? "";
    match.autoPlay(strategy, Number(event.submitter?.getAttribute("value") ?? 1));
  });
  on(panel, "submit", "[data-confirm]", (form, event) => confirm(form.dataset.confirm) || event.preventDefault());
  on(panel, "click", "[data-before]:not([open]) summary", showAnswer);
  on(panel, "click", ".fetch-again", (button) => fetchPart(/** @type {HTMLElement} */ (button.parentElement)));
  on(panel, "click", "#play-rival", (button) => {
    requestAnimationFrame(() => byId("rival-game").scrollIntoView({ block: "start" }));
    showRival(button);
  });

  /**
   * Shows the position that an answer speaks of, which is the one before the mistake.
   * @param {HTMLElement | SVGElement} summary
   */
  async function showAnswer(summary) {
    const answer = /** @type {HTMLElement} */ (summary.parentElement);
    await match.go(Number(answer.dataset.before));
    requestAnimationFrame(() => answer.scrollIntoView({ block: "nearest" }));
  }

  /** @param {HTMLElement | SVGElement} button */
  function showRival(button) {
    return playRivalGame(button.dataset.url ?? "").catch(() => match.complain(say("matches.failed.rival")));
  }

  /** @param {HTMLElement} part has its address in data-part, and in data-failure what to say if that fails */
  async function fetchPart(part) {
    const { part: address = "", failure = "" } = part.dataset;
    if (fetched.has(address)) return;
    fetched.add(address);
    part.querySelector(".fetch-again")?.replaceChildren(say("matches.trying-again"));
    try {
      morph(part, await (await get(address)).text());
      part.toggleAttribute("data-fetched", true);
    } catch (error) {
      fetched.delete(address); // the next redraw, which comes with the next connection, tries again by itself
      morph(part, `<p role="alert"></p><button type="button" class="button fetch-again"></button>`);
      part.querySelector("button")?.append(say("matches.try-again"));
      const reason = error instanceof TooMany ? error.message : "";
      part.querySelector("p")?.append(say("matches.failed.because", { failure, reason }));
    }
    const mistakes = [...panel.querySelectorAll("#review > ol [data-mistake]")];
    match.mark(mistakes.map((item) => ({ ply: Number(item.getAttribute("data-mistake")), kind: item.className })));
  }

  /** @param {string} html */
  return (html) => {
    const ended = document.getElementById("result");
    morph(panel, html);
    if (!ended && document.getElementById("result")) settle(panel);
    for (const part of panel.querySelectorAll("[data-part]")) fetchPart(/** @type {HTMLElement} */ (part));
    const button = document.getElementById("play-rival");
    if (button && byId("rival-game").hidden) showRival(button);
  };
}
