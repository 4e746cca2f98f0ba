// A tap on a vase does what the chosen tool says: it looks, or it forges a token.

import { on } from "../dom.js";

/** @param {import("../stage.js").Table} table */
export function mount({ stage, play }) {
  const tools = () => stage.querySelector("form");

  /**
   * @param {HTMLFormElement} form
   * @param {string} name
   */
  const input = (form, name) => /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem(name));

  on(stage, "click", ".vase", (vase) => {
    const own = vase.closest(".lottery")?.getAttribute("data-own");
    const form = tools();
    const tool = form ? input(form, "tool").value : "own"; // the last day has no tools
    if (tool === "typed" && !form?.reportValidity()) return;
    const token = { look: 0, spare: vase.dataset.spare, own, typed: form && input(form, "number").value }[tool];
    play(`${vase.dataset.vase} ${token}`);
  });

  // The tools leave the board while a strategy stands in or the past is shown. They come back as they were.
  /** @type {FormData | undefined} */
  let chosen;
  on(stage, "pointerdown", "[name=number]", () => remember("typed"));
  on(stage, "input", "[name=number]", () => remember("typed"));
  on(stage, "input", "form", () => remember());
  stage.addEventListener("frame", () => {
    const form = tools();
    for (const [name, value] of chosen ?? []) if (form) input(form, name).value = String(value);
  });

  /** @param {string} [tool] */
  function remember(tool) {
    const form = tools();
    if (!form) return;
    if (tool) input(form, "tool").value = tool;
    chosen = new FormData(form);
  }
}
