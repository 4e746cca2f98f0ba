// Plays a match back by itself, but only while somebody can see it.

import { byId } from "../layout/dom.js";

/** How many milliseconds the last position stays in sight before a loop starts again. */
const LAST_PAUSE = 3000;

/**
 * Pauses the player while its stage is out of sight, and lets it go on when that is back.
 * @param {import("../table/player.js").Player<any>} player
 * @param {{autoplay: boolean, loop: boolean}} how
 */
export function playWhileSeen(player, { autoplay, loop }) {
  let inView = false;
  /** Whether it is to play as soon as it is seen. */
  let due = autoplay;
  let again = 0;

  function reflect() {
    const seen = inView && !document.hidden;
    if (seen && due) {
      due = false;
      player.play();
    } else if (!seen && player.moving && player.inPast) {
      due = true;
      player.toggle();
    }
  }

  const observer = new IntersectionObserver(
    (entries) => {
      inView = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.3;
      reflect();
    },
    { threshold: 0.3 },
  );
  observer.observe(byId("stage"));
  document.addEventListener("visibilitychange", reflect);

  // A screen reader would otherwise talk over the rest of the page.
  player.addEventListener("change", () =>
    byId("announcer").setAttribute("aria-live", player.moving ? "off" : "polite"),
  );

  // A player that is still moving at the end has got there by itself, and was not sent there.
  byId("stage").addEventListener("frame", () => {
    clearTimeout(again);
    if (!(loop && player.atEnd && player.moving)) return;
    again = setTimeout(() => {
      due = true;
      reflect();
    }, LAST_PAUSE);
  });
}
