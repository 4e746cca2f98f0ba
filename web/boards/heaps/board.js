// A press on a piece offers a move, and a second press or the button makes it. A mouse offers by pointing, so it needs
// one click. Pins are always chosen first, since a press on another pin stretches the offer to a run.

import { on } from "../../layout/dom.js";
import { say } from "../../layout/messages.js";

const PIECE = ".heaps [data-heap][data-move]";

/** @param {Element} piece */
const trayOf = (piece) => /** @type {HTMLElement} */ (piece.closest(".heaps-tray"));

/**
 * The pieces of the heap that one is in, in their order.
 * @param {HTMLElement | SVGElement} piece
 */
const heapOf = (piece) => [...trayOf(piece).querySelectorAll(`[data-heap="${piece.dataset.heap}"]`)];

/**
 * The move that knocks down two pins and all between them, if the rule allows it.
 * @param {HTMLElement | SVGElement} one
 * @param {Element} other
 */
function runOf(one, other) {
  const row = heapOf(one);
  if (one === other || !row.includes(other)) return undefined;
  const places = [row.indexOf(one), row.indexOf(other)];
  const left = Math.min(...places);
  const right = row.length - 1 - Math.max(...places);
  /** @type {{count: number, leaves: number}[]} */
  const takes = JSON.parse(trayOf(one).dataset.takes ?? "[]");
  const leaves = takes.find(({ count }) => count === row.length - left - right)?.leaves ?? 0;
  return leaves & (1 << (Math.sign(left) + Math.sign(right))) ? `${one.dataset.heap} ${left} ${right}` : undefined;
}

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage }) {
  /** The piece that was pressed last, while its offer stands. @type {Element | undefined} */
  let pressed;
  let offered = "";

  /**
   * @param {HTMLElement | SVGElement} [piece] one in the move's heap; without it the offer is withdrawn
   * @param {string} [move]
   */
  function offer(piece, move = piece?.dataset.move ?? "") {
    offered = move;
    for (const lifted of stage.querySelectorAll(".heaps .lifted")) lifted.classList.remove("lifted");
    const button = /** @type {HTMLButtonElement | null} */ (stage.querySelector(".heaps-confirm"));
    if (!button) return;
    button.disabled = !piece;
    button.dataset.move = move;
    if (!piece) return;
    const { form } = trayOf(piece).dataset;
    const [, left = 0, right = 0] = move.split(" ").map(Number);
    const row = heapOf(piece);
    const lifted = form === "queen" ? [piece] : row.slice(left, form === "pins" ? row.length - right : row.length);
    for (const each of lifted) each.classList.add("lifted");
    button.textContent = say(`heaps.${form}`, { count: lifted.length, left, right });
  }

  on(stage, "pointermove", PIECE, (piece, { pointerType }) => pointerType === "mouse" && !pressed && offer(piece));
  on(stage, "pointerout", PIECE, (_, { pointerType }) => pointerType === "mouse" && !pressed && offer());
  on(stage, "focusin", PIECE, (piece) => piece.matches(":focus-visible") && !pressed && offer(piece));
  on(stage, "click", PIECE, (piece, event) => {
    const pin = trayOf(piece).dataset.form === "pins";
    if (offered === piece.dataset.move && (!pin || pressed === piece)) return;
    if (!pin && event.detail === 0) return;
    event.preventDefault();
    const run = pin && pressed ? runOf(piece, pressed) : undefined;
    offer(piece, run);
    pressed = piece;
  });
  stage.addEventListener("frame", () => {
    pressed = undefined;
    offered = "";
  });
}
