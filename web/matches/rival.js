// Plays a rival's game out on a second table, after the visitor's own.

import { byId, morph } from "../layout/dom.js";
import { Frames } from "../table/frames.js";
import { Player } from "../table/player.js";

/** @import { Frame } from "../table/frames.js" */

/** How many milliseconds the first position stays in sight. */
const OPENING_PAUSE = 1500;
/** The rival's moves come this many times slower than an opponent's, since they are all that there is to follow. */
const SLOWER = 3;

/** @type {Player<Frame>} */
const player = new Player({ show: (frame) => morph(byId("rival-game"), frame.html), longest: 20000 });

/**
 * Starts the rival's game from its first move, stopping any showing that is under way.
 * @param {string} url the page of the rival's match
 */
export async function playRivalGame(url) {
  const table = byId("rival-game");
  const frames = new Frames(url);
  await player.playAll([await frames.at(0)]);
  table.hidden = false;
  await inSight(table);
  const moves = await Promise.all(Array.from({ length: frames.plies }, (_, i) => frames.at(i + 1)));
  const slowed = moves.map((frame) => ({ ...frame, delay: frame.ply === 1 ? 0 : SLOWER * frame.delay }));
  await player.playAll(slowed, OPENING_PAUSE);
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
