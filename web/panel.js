// The panel beside the table: its buttons, and the parts of the end screen that are fetched when it appears.

import { byId, get, morph, on, TooMany } from "./dom.js";
import { playEncore } from "./encore.js";

/**
 * @typedef {object} Match
 * @property {string} url the match's page
 * @property {(ply: number) => void} go
 * @property {(marks: {ply: number, kind: string}[]) => void} mark
 * @property {(strategy: string, plies: number) => void} autoPlay
 * @property {(message: string) => void} complain
 */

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
  // An answer speaks of the position before the mistake.
  on(panel, "click", "[data-before]:not([open]) summary", (summary) => {
    match.go(Number(summary.parentElement?.dataset.before));
  });
  on(panel, "click", "#play-encore", async (button) => {
    byId("encore").scrollIntoView({ block: "nearest" });
    await encore(button);
  });

  /** @param {HTMLElement | SVGElement} button */
  function encore(button) {
    return playEncore(button.dataset.url ?? "").catch(() => match.complain("The rival's game could not be fetched."));
  }

  /**
   * @param {string} part the id of its element, and the end of its path
   * @param {string} title
   */
  async function fetchPart(part, title) {
    const element = document.getElementById(part);
    if (!element || fetched.has(part)) return;
    fetched.add(part);
    try {
      morph(element, await (await get(`${match.url}/${part}`)).text());
    } catch (error) {
      fetched.delete(part); // the next redraw, which comes with the next connection, tries again
      element.textContent = `${title} could not be fetched. ${error instanceof TooMany ? error.message : ""}`;
    }
    const mistakes = [...panel.querySelectorAll("[data-mistake]")];
    match.mark(mistakes.map((item) => ({ ply: Number(item.getAttribute("data-mistake")), kind: item.className })));
  }

  /** @param {string} html */
  return (html) => {
    morph(panel, html);
    fetchPart("comparison", "The strategies' results");
    fetchPart("review", "The review");
    const button = document.getElementById("play-encore");
    if (button && byId("encore").hidden) encore(button);
  };
}
