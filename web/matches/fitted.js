// Keeps a table that has no panel on the first screen, together with what is below it.

import { byId } from "../layout/dom.js";
import { fit } from "../table/fit.js";

/** The pixels between the stage and what is below it. */
const GAP = 4;

/**
 * Starts a table, and keeps it fitted from then on.
 * @param {{start(): Promise<void>}} table
 * @param {HTMLElement[]} below
 */
export async function startFitted(table, ...below) {
  const stage = byId("stage");
  const reserved = () => below.reduce((height, element) => height + element.offsetHeight, GAP);
  const refit = () => fit(stage, stage, { reserved: reserved(), smallest: 0.25 });
  /** The board grows only with the screen, or it would change its size with every longer or shorter sentence. */
  function shrink() {
    if (scrollY + stage.getBoundingClientRect().bottom + reserved() > document.documentElement.clientHeight) refit();
  }
  refit();
  await table.start();
  refit();
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
  stage.addEventListener("frame", shrink);
  addEventListener("click", shrink); // it may have opened a board's tools
}
