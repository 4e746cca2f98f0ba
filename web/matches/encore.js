// Plays a rival's game out on a second table, after the visitor's own.

import { byId, morph } from "../layout/dom.js";
import { Frames } from "../table/frames.js";

/** The whole game takes about this many milliseconds at most. */
const LONGEST = 20000;

let performances = 0;

/**
 * Starts the rival's game from its first move, stopping any showing that is under way.
 * @param {string} url the page of the rival's match
 */
export async function playEncore(url) {
  const mine = ++performances;
  const table = byId("encore");
  const frames = new Frames(url);
  morph(table, (await frames.at(0)).html);
  table.hidden = false;
  await inSight(table);
  for (let ply = 1; ply <= frames.plies; ply++) {
    const frame = await frames.at(ply);
    const wait = ply === 1 ? 1500 : Math.min(3 * frame.delay, LONGEST / frames.plies);
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (mine !== performances) return;
    morph(table, frame.html);
  }
}

/**
 * Waits until an element is scrolled to. On a phone the second table is below the first.
 * @param {Element} element
 * @returns {Promise<void>}
 */
function inSight(element) {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      { rootMargin: "0px 0px -40% 0px" },
    );
    observer.observe(element);
  });
}
