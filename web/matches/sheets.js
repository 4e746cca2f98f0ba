// What a match's page keeps folded away: the panel's sheets, of which one at most is open, and the replay bar.

import { byId, on } from "../layout/dom.js";
import { docked } from "./screen.js";

const REVIEW = "review-sheet";
const RULES = "rules-sheet";

/**
 * @param {HTMLElement} page
 * @param {() => void} toEnd shows the match's last move
 */
export function mountSheets(page, toEnd) {
  const folded = byId("player").hidden;
  /** The id of the open sheet, or "". It is undefined until the visitor chooses. @type {string | undefined} */
  let chosen;

  /** A wide screen has a column to spare, in which the rules stand during the game. */
  const current = () => chosen ?? (docked.matches || document.getElementById("result") ? "" : RULES);

  /** Applies the choice, as it must be after each redraw of the panel. */
  function reflect() {
    if (document.getElementById("result") && !page.classList.contains("ended")) {
      page.classList.add("ended");
      chosen = undefined; // the card is not to be covered
    }
    const open = current();
    page.dataset.sheet = open;
    for (const sheet of page.querySelectorAll(".sheet")) sheet.toggleAttribute("hidden", sheet.id !== open);
    for (const button of page.querySelectorAll("[aria-controls$='-sheet']")) {
      button.setAttribute("aria-expanded", String(button.getAttribute("aria-controls") === open));
    }
  }

  /** @param {string} sheet */
  function choose(sheet) {
    const left = document.getElementById(current());
    const hadFocus = left?.contains(document.activeElement);
    chosen = sheet;
    if (sheet === REVIEW) showPlayer(true);
    // A phone has no room for the result card under an earlier move, so it would not come back by itself.
    if (left?.id === REVIEW && docked.matches) {
      toEnd();
      showPlayer(!folded);
    }
    reflect();
    if (!hadFocus) return;
    const next = document.getElementById(sheet)?.querySelector("input, button");
    /** @type {HTMLElement | null} */ (next ?? page.querySelector(`[aria-controls="${left?.id}"]`))?.focus();
  }

  /** On a phone every sheet but the review lies over the board, so it gives way when the board is wanted. */
  function uncover() {
    if (docked.matches && current() && current() !== REVIEW) choose("");
  }

  /** @param {boolean} shown */
  function showPlayer(shown) {
    byId("player").hidden = !shown;
    page.classList.toggle("with-player", shown);
    /** @type {HTMLInputElement} */ (byId("show-player")).checked = shown;
  }

  on(page, "click", "[aria-controls$='-sheet']", (button) => {
    const sheet = button.getAttribute("aria-controls") ?? "";
    choose(sheet === current() ? "" : sheet);
  });
  on(page, "change", "#show-player", (box) => showPlayer(box.matches(":checked")));
  on(page, "change", "#show-player, #show-maths, [name=sight]", uncover);
  on(page, "submit", "#auto", uncover);
  on(page, "click", "#stage, #hint, #guide-again", uncover);
  on(page, "click", "#play-rival", () => docked.matches && choose(""));
  on(byId("dock"), "keydown", "*", (_, { key }) => key === "Escape" && choose(""));
  docked.addEventListener("change", reflect);

  showPlayer(!folded);
  return { reflect, showPlayer };
}
