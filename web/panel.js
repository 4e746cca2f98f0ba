// The panel beside the table: its buttons, and the parts of the end screen that are fetched when it appears.

import { byId, get, morph, on } from "./dom.js";
import { playEncore } from "./encore.js";

/**
 * @typedef {object} Match
 * @property {string} url the match's page
 * @property {() => number} shown the ply on the table
 * @property {(strategy: string, plies: number) => void} autoPlay
 * @property {(message: string) => void} complain
 */

/**
 * Wires the panel up, and returns the function that redraws it.
 * @param {Match} match
 */
export function mountPanel(match) {
  const panel = byId("panel");
  let comparing = false;

  on(panel, "submit", "#auto", (form, event) => {
    event.preventDefault();
    const strategy = form.querySelector("select")?.value ?? "";
    match.autoPlay(strategy, Number(event.submitter?.getAttribute("value") ?? 1));
  });
  // They act on the move in sight, which the server may be far ahead of.
  on(panel, "submit", "#branch, #undo", (form) =>
    form.querySelector("input")?.setAttribute("value", `${match.shown()}`),
  );
  on(panel, "submit", "[data-confirm]", (form, event) => confirm(form.dataset.confirm) || event.preventDefault());
  on(panel, "click", "[data-copy]", (button) => {
    /** @type {HTMLInputElement} */ (byId(button.dataset.copy ?? "")).select();
    // The clipboard API is missing on plain HTTP, which is what a classroom has.
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
  on(panel, "click", "#play-encore", async (button) => {
    byId("encore").scrollIntoView({ block: "nearest" });
    await encore(button);
  });

  /** @param {HTMLElement | SVGElement} button */
  function encore(button) {
    return playEncore(button.dataset.url ?? "").catch(() => match.complain("The rival's game could not be fetched."));
  }

  /** @param {HTMLElement} element */
  async function compare(element) {
    comparing = true;
    try {
      morph(element, await (await get(`${match.url}/comparison`)).text());
    } catch {
      comparing = false; // the next redraw, which comes with the next connection, tries again
      element.textContent = "The strategies' results could not be fetched.";
    }
  }

  /** @param {string} html */
  return (html) => {
    morph(panel, html);
    const comparison = document.getElementById("comparison");
    if (comparison && !comparing) compare(comparison);
    const button = document.getElementById("play-encore");
    if (button && byId("encore").hidden) encore(button);
  };
}
