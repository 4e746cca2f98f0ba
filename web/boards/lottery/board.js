// A tap on a vase does what the chosen tool says: it looks, or it forges a token.

import { on } from "../../layout/dom.js";
import { say } from "../../layout/messages.js";
import { wholeNumber } from "../../layout/plain.js";

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage, play, awaiting }) {
  const tools = () => stage.querySelector("form");

  /**
   * @param {HTMLFormElement} form
   * @param {string} name
   */
  const input = (form, name) => /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem(name));

  /** The moves that the board does not show yet. */
  const unanswered = new Set();

  /**
   * The typed number, if it is one that can be forged. Otherwise the field says why not.
   * @param {HTMLFormElement} form
   * @param {number} own
   */
  function typedToken(form, own) {
    const field = /** @type {HTMLInputElement} */ (input(form, "number"));
    const token = Number(wholeNumber(field.value));
    field.setCustomValidity(token >= 1 && token <= own ? "" : say("lottery.type-number", { max: own }));
    return field.reportValidity() ? token : undefined;
  }

  on(stage, "click", ".vase", (vase) => {
    const own = Number(vase.closest(".lottery")?.getAttribute("data-own"));
    const form = tools();
    const tool = form ? input(form, "tool").value : "own"; // the last day has no tools
    const token = form && tool === "typed" ? typedToken(form, own) : { look: 0, spare: vase.dataset.spare, own }[tool];
    if (token === undefined) return;
    const move = `${vase.dataset.vase} ${token}`;
    // A vase gets its next spare number with the server's answer. The same number twice would spoil it.
    if (!awaiting()) unanswered.clear();
    if (tool === "spare" && unanswered.has(move)) return;
    unanswered.add(move);
    play(move);
  });

  // The tools leave the board while a strategy stands in or the past is shown. They come back as they were.
  /** @type {FormData | undefined} */
  let chosen;
  on(stage, "pointerdown", "[name=number]", () => remember("typed"));
  on(stage, "input", "[name=number]", () => remember("typed"));
  on(stage, "input", "form", () => remember());
  let unfolded = false;
  on(stage, "click", ".lottery-unfold", () => {
    unfolded = true;
    unfold();
    /** @type {HTMLElement | null} */ (stage.querySelector("[value=own]"))?.focus({ preventScroll: true });
  });

  function unfold() {
    stage.querySelector(".lottery-unfold")?.toggleAttribute("hidden", unfolded);
    stage.querySelector(".lottery-numbers")?.toggleAttribute("hidden", !unfolded);
  }

  stage.addEventListener("frame", () => {
    unfold();
    const form = tools();
    for (const [name, value] of chosen ?? []) if (form) input(form, name).value = String(value);
  });

  /** @param {string} [tool] */
  function remember(tool) {
    const form = tools();
    if (!form) return;
    if (tool) input(form, "tool").value = tool;
    /** @type {HTMLInputElement} */ (input(form, "number")).setCustomValidity("");
    chosen = new FormData(form);
  }
}
