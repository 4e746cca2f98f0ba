// Pointing at a stone lifts it and all those after it. A mouse or a key then takes them at once; a finger, which
// cannot point, lifts them with one tap and takes them with a second.

import { on } from "../dom.js";

/** @param {import("../match.js").Table} table */
export function mount({ stage }) {
  const stone = ".nim-slot[data-move]";

  /** @param {HTMLElement | SVGElement} [first] the first stone to lift; none puts them all down */
  function lift(first) {
    for (const slot of stage.querySelectorAll(".lifted")) slot.classList.remove("lifted");
    /** @type {Element | null | undefined} */
    let slot = first;
    for (; slot?.matches(stone); slot = slot.nextElementSibling) slot.classList.add("lifted");
    const button = stage.querySelector(".nim-take");
    if (!(button instanceof HTMLButtonElement)) return;
    button.disabled = !first;
    button.dataset.move = first?.dataset.move ?? "";
    button.textContent = first?.getAttribute("aria-label") ?? "";
  }

  on(stage, "pointermove", stone, (slot, event) => event.pointerType === "mouse" && lift(slot));
  on(stage, "focusin", stone, (slot) => slot.matches(":focus-visible") && lift(slot));
  on(stage, "click", stone, (slot, event) => {
    const byKey = event.detail === 0;
    if (byKey || stage.querySelector(".lifted") === slot) return;
    event.preventDefault();
    lift(slot);
  });
}
