// The keys that step through a match, play it and change its speed.

import { isShortcut } from "../table/keys.js";

/**
 * @param {import("../table/player.js").Player<any>} player
 * @param {HTMLSelectElement} speed
 * @param {Window | HTMLElement} within what must have the focus
 */
export function mountShortcuts(player, speed, within) {
  /** @param {number} by */
  const step = (by) => () => player.go(player.ply + by);
  /** @param {number} by */
  const changeSpeed = (by) => () => {
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + by, speed.length - 1));
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: step(-1),
    ",": step(-1),
    ArrowRight: step(1),
    ".": step(1),
    Home: () => player.go(0),
    End: () => player.go(Infinity),
    " ": () => player.toggle(),
    k: () => player.toggle(),
    "-": changeSpeed(-1),
    "+": changeSpeed(1),
    "=": changeSpeed(1),
  };
  // Outside the stage, so that a board that plays by the arrow keys gets them first.
  within.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent && keys[event.key] && isShortcut(event))) return;
    event.preventDefault();
    keys[event.key]?.();
  });
}
