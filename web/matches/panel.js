// The panel beside the table: its buttons, and the parts of the end screen that are fetched when it appears.

import { byId, get, morph, on, TooMany } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { playRivalGame } from "./rival.js";

/**
 * @typedef {object} Match
 * @property {string} url the match's page
 * @property {(ply: number) => Promise<unknown>} go
 * @property {(marks: {ply: number, kind: string}[]) => void} mark
 * @property {(strategy: string, plies: number) => void} autoPlay
 * @property {(message: string) => void} complain
 */

/** The parts of the end screen, by the id of each one's element and the end of its path, and what a failure says. */
const FAILURES = {
  comparison: say("matches.failed.comparison"),
  review: say("matches.failed.review"),
};

/** @typedef {keyof typeof FAILURES} Part */

/**
 * Wires the panel up, and returns the function that redraws it.
 * @param {Match} match
 */
export function mountPanel(match) {
  const panel = byId("panel");
  /** The parts of the end screen that have been sent for. */
  const fetched = new Set();

  on(panel, "submit", "#auto", (form, event) => {
    event.preventDefault();
    const strategy = form.querySelector("select")?.value ?? "";
    match.autoPlay(strategy, Number(event.submitter?.getAttribute("value") ?? 1));
  });
  on(panel, "submit", "[data-confirm]", (form, event) => confirm(form.dataset.confirm) || event.preventDefault());
  on(panel, "click", "[data-before]:not([open]) summary", showAnswer);
  on(panel, "click", "[data-fetch]", (button) => fetchPart(/** @type {Part} */ (button.dataset.fetch)));
  on(panel, "click", "#play-rival", async (button) => {
    byId("rival-game").scrollIntoView({ block: "nearest" });
    await showRival(button);
  });

  /**
   * Shows the position that an answer speaks of, which is the one before the mistake. Where the review is far below
   * the board, the answer goes up to it.
   * @param {HTMLElement | SVGElement} summary
   */
  async function showAnswer(summary) {
    const card = byId("answer");
    card.hidden = true;
    card.dataset.ply = summary.parentElement?.dataset.before;
    await match.go(Number(card.dataset.ply));
    card.querySelector("p")?.replaceChildren(summary.nextElementSibling?.textContent ?? "");
    card.hidden = false;
    if (!card.offsetParent) return; // the style sheet keeps it hidden on a wide screen
    card.focus({ preventScroll: true });
    card.scrollIntoView();
  }

  on(panel, "click", "#answer button", () => {
    const card = byId("answer");
    const summary = panel.querySelector(`[data-before="${card.dataset.ply}"] summary`);
    card.hidden = true;
    if (summary instanceof HTMLElement) summary.focus({ preventScroll: true });
    summary?.scrollIntoView({ block: "center" });
  });
  byId("stage").addEventListener("frame", () => {
    const card = document.getElementById("answer");
    if (card && card.dataset.ply !== byId("stage").dataset.ply) card.hidden = true;
  });

  /** @param {HTMLElement | SVGElement} button */
  function showRival(button) {
    return playRivalGame(button.dataset.url ?? "").catch(() => match.complain(say("matches.failed.rival")));
  }

  /** @param {Part} part */
  async function fetchPart(part) {
    const element = document.getElementById(part);
    if (!element || fetched.has(part)) return;
    fetched.add(part);
    element.querySelector("[data-fetch]")?.replaceChildren(say("matches.trying-again"));
    try {
      morph(element, await (await get(`${match.url}/${part}`)).text());
    } catch (error) {
      fetched.delete(part); // the next redraw, which comes with the next connection, tries again by itself
      morph(element, `<p role="alert"></p><button type="button" class="button" data-fetch="${part}"></button>`);
      element.querySelector("button")?.append(say("matches.try-again"));
      element.querySelector("p")?.append(`${FAILURES[part]} ${error instanceof TooMany ? error.message : ""}`);
    }
    const mistakes = [...panel.querySelectorAll("[data-mistake]")];
    match.mark(mistakes.map((item) => ({ ply: Number(item.getAttribute("data-mistake")), kind: item.className })));
  }

  /** @param {string} html */
  return (html) => {
    morph(panel, html);
    fetchPart("comparison");
    fetchPart("review");
    const button = document.getElementById("play-rival");
    if (button && byId("rival-game").hidden) showRival(button);
  };
}
