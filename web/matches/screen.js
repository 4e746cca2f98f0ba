// Keeps a match's board, the replay bar and the panel on one screen, by giving the board the height that is left.

import { byId } from "../layout/dom.js";
import { fit } from "../table/fit.js";

/** Whether the panel is at the foot of the screen, and not beside the table. static/matches/match.css has the width too. */
export const docked = matchMedia("(max-width: 59.99rem)");

const page = byId("match");
const stage = byId("stage");
const dock = byId("dock");
const player = byId("player");

/** The measures that the board was last fitted to. */
let fitted = "";

/** It costs one layout, unless something has changed its size. */
export function fitScreen() {
  const board = /** @type {HTMLElement} */ (stage.querySelector(".board"));
  const dockHeight = docked.matches ? dock.offsetHeight : 0;
  const below = dockHeight + player.offsetHeight;
  // On a phone a strategy's reasons would take the board's room, so they are scrolled to.
  const why = /** @type {HTMLElement | null} */ (stage.querySelector(".why"));
  const reasons = docked.matches ? 0 : (why?.offsetHeight ?? 0);
  const measures = () => [innerWidth, innerHeight, below, reasons, board.offsetTop, board.offsetHeight].join();
  if (measures() === fitted) return;
  page.style.setProperty("--dock", `${dockHeight}px`);
  page.style.setProperty("--below", `${below}px`);
  const stages = /** @type {HTMLElement} */ (stage.parentElement);
  const reserved = below + Number.parseFloat(getComputedStyle(stage).paddingBottom);
  // A board that is only looked at may be smaller than one that is pressed.
  const smallest = page.matches(".ended, [data-sheet=review-sheet]") ? 0.25 : 0.35;
  if (!fit(stages, board, { reserved: reserved + reasons, smallest })) fit(stages, board, { reserved, smallest });
  fitted = measures();
}

// A press may open a sheet, or the tools of a board. On the window, these come after all that handles it.
for (const type of ["resize", "click", "change", "keyup"]) addEventListener(type, fitScreen);
document.fonts.addEventListener("loadingdone", fitScreen);
// Hints and fetched parts come by themselves. Fitting resizes things, which an observer may not do at once.
new ResizeObserver(() => requestAnimationFrame(fitScreen)).observe(dock);
