// Shows a board's tips in the visitor's first game on it, and lights what each one speaks of.

import { on } from "../layout/dom.js";

/**
 * Whether this browser has been through a game's guide. A browser that may store nothing is guided each time.
 * @param {string} game
 * @param {boolean} [finish] records that it has
 */
function guided(game, finish) {
  try {
    if (finish) localStorage.setItem(`guided:${game}`, "1");
    return localStorage.getItem(`guided:${game}`) !== null;
  } catch {
    return false;
  }
}

/**
 * The server puts a tip into the frames of a player's first moves. The page has the class "guided" while one is shown.
 * @param {HTMLElement} page has data-game, and may have a button #guide-again
 * @param {HTMLElement} stage
 * @param {() => boolean} latest whether the frame on the stage is the latest, since those of the past have no tips
 */
export function mountGuide(page, stage, latest) {
  const game = page.dataset.game ?? "";
  let wanted = !guided(game);
  let begun = false;

  function finish() {
    wanted = false;
    guided(game, true);
  }

  function reflect() {
    const tip = stage.querySelector(".tip");
    if (wanted && begun && !tip && latest()) finish();
    begun ||= Boolean(tip);
    page.classList.toggle("guided", wanted && Boolean(tip));
    page.querySelector("#guide-again")?.toggleAttribute("hidden", wanted || !tip);
    for (const part of stage.querySelectorAll(".lit")) part.classList.remove("lit");
    const parts = wanted && tip?.getAttribute("data-at");
    if (parts) for (const part of stage.querySelectorAll(parts)) part.classList.add("lit");
  }

  on(stage, "click", ".tip-skip", () => {
    finish();
    reflect();
  });
  on(page, "click", "#guide-again", () => {
    wanted = true;
    reflect();
  });
  stage.addEventListener("frame", reflect);
}
