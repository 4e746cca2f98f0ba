// For boards on which a piece stands for an amount. A mouse or a key shows the amount by pointing, and then takes it
// with one press. A finger cannot point, so its first tap shows and its second takes.

import { on } from "../layout/dom.js";

/**
 * @param {HTMLElement} stage
 * @param {object} board
 * @param {string} board.piece selects the pieces that can be pressed, each with its data-move
 * @param {string} board.area selects what a mouse must leave for the offer to be withdrawn
 * @param {string} board.button selects the button that takes what is offered
 * @param {(move: string | undefined) => Element | null} board.show marks a move's pieces, or none, and returns the one
 *   whose label names the move
 */
export function pointThenPress(stage, { piece, area, button, show }) {
  const taker = () => /** @type {HTMLButtonElement | null} */ (stage.querySelector(button));

  /** @param {string} [move] */
  function offer(move) {
    const chosen = show(move);
    const take = taker();
    if (!take) return;
    take.disabled = !chosen;
    take.dataset.move = move ?? "";
    take.textContent = chosen?.getAttribute("aria-label") ?? "";
  }

  on(stage, "pointermove", piece, (each, event) => event.pointerType === "mouse" && offer(each.dataset.move));
  on(stage, "pointerout", area, (inside, { pointerType, relatedTarget }) => {
    if (pointerType === "mouse" && !(relatedTarget instanceof Node && inside.contains(relatedTarget))) offer();
  });
  on(stage, "focusin", piece, (each) => each.matches(":focus-visible") && offer(each.dataset.move));
  on(stage, "click", piece, ({ dataset: { move } }, event) => {
    const byKey = event.detail === 0;
    if (byKey || (taker()?.disabled === false && taker()?.dataset.move === move)) return;
    event.preventDefault();
    offer(move);
  });
}
