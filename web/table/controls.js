// The buttons and the slider of a player.

import { byId } from "../layout/dom.js";
import { say } from "../layout/messages.js";

/**
 * Wires up the controls with the given ids, and whichever of the step buttons the page has. While the table moves by
 * itself, the button that plays and pauses has the class "moving".
 * @param {import("./player.js").Player<any>} player
 * @param {{toggle: string, slider: string, count: string}} ids
 * @param {string} [playLabel]
 */
export function mountControls(player, ids, playLabel = say("table.play")) {
  const toggle = byId(ids.toggle);
  const slider = /** @type {HTMLInputElement} */ (byId(ids.slider));
  const steps = { first: () => 0, back: () => player.ply - 1, forward: () => player.ply + 1, last: () => Infinity };
  for (const [name, ply] of Object.entries(steps)) {
    document.getElementById(`step-${name}`)?.addEventListener("click", () => player.go(ply()));
  }
  toggle.addEventListener("click", () => player.toggle());
  slider.addEventListener("input", () => player.go(slider.valueAsNumber, true));
  player.addEventListener("change", () => {
    const { ply, plies, moving } = player;
    slider.min = String(player.first);
    slider.max = String(plies);
    slider.value = String(ply);
    byId(ids.count).textContent = `${ply} / ${plies}`;
    toggle.setAttribute("aria-label", moving ? say("table.pause") : playLabel);
    toggle.classList.toggle("moving", moving);
  });
}
