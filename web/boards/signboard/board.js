// Two pieces are swapped by picking one and then the other, with a tap or a key, or by dragging one onto the other.

import { on } from "../../layout/dom.js";
import { say } from "../../layout/messages.js";
import { pressMoves } from "../../table/press.js";

/** @typedef {HTMLElement | SVGElement} Piece */

const PIECE = ".signboard-piece:enabled";

/** A press that moves less than this many pixels is a tap. */
const SLACK = 8;

/** A pointer's click follows its release within this many milliseconds. */
const CLICK_DELAY = 500;

/** A second press within this many milliseconds is half of a double click, and no answer to a question. */
const DOUBLE_CLICK = 700;

/** The columns and rows that each key moves the focus by. @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage, play }) {
  /** @type {Piece | undefined} */
  let picked;
  /** @type {{piece: Piece, press: PointerEvent, dragging: boolean} | undefined} */
  let held;
  /** The place that the Tab key stops at. The arrow keys reach the others. */
  let cursor = 1;
  let shown = "";
  let released = -CLICK_DELAY;

  const pieces = () => /** @type {Piece[]} */ ([...stage.querySelectorAll(PIECE)]);

  /** @param {Piece} piece */
  const placeOf = (piece) => Number(piece.dataset.place);

  /**
   * The piece in a column and a row, counted from 0, if they are on the board.
   * @param {(grid: number) => [number, number]} locate
   */
  function find(locate) {
    const grid = Math.sqrt(pieces().length);
    const [column, row] = locate(grid);
    if (column < 0 || column >= grid) return undefined;
    return pieces().find((piece) => placeOf(piece) === row * grid + column + 1);
  }

  /**
   * The piece whose place is under a pointer. It goes by places, as the piece itself may still be sliding there.
   * @param {PointerEvent} event
   */
  function under({ clientX, clientY }) {
    const well = stage.querySelector(".signboard-well")?.getBoundingClientRect();
    if (!well) return undefined;
    const [across, down] = [(clientX - well.x) / well.width, (clientY - well.y) / well.height];
    return find((grid) => [Math.floor(across * grid), Math.floor(down * grid)]);
  }

  /** @param {Piece} [piece] none puts the picked piece down */
  function pick(piece) {
    picked = piece;
    for (const other of pieces()) {
      other.setAttribute("aria-pressed", String(other === picked));
      other.tabIndex = placeOf(other) === cursor ? 0 : -1;
    }
  }

  /**
   * @param {Piece} first
   * @param {Piece} [second]
   */
  function swap(first, second) {
    pick();
    if (second && second !== first) play(`${placeOf(first)} ${placeOf(second)}`);
  }

  /** @param {Piece} piece */
  const tap = (piece) => (picked ? swap(picked, piece) : pick(piece));

  function letGo() {
    held?.piece.classList.remove("dragged");
    held?.piece.style.removeProperty("translate");
    stage.querySelector(".target")?.classList.remove("target");
    held = undefined;
  }

  on(stage, "pointerdown", ".signboard-well", (_, press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    const piece = under(press);
    held = piece && { piece, press, dragging: false };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== held?.press.pointerId) return;
    const [across, down] = [event.clientX - held.press.clientX, event.clientY - held.press.clientY];
    held.dragging ||= Math.hypot(across, down) >= SLACK;
    if (!held.dragging) return;
    held.piece.classList.add("dragged");
    held.piece.style.translate = `${across}px ${down}px`;
    const target = under(event);
    for (const piece of pieces()) piece.classList.toggle("target", piece === target && piece !== held.piece);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== held?.press.pointerId) return;
    const { piece, dragging } = held;
    const target = under(event);
    letGo();
    // A drag that ends where it began is an unsteady tap.
    if (dragging && target !== piece) swap(piece, target);
    else tap(piece);
    released = event.timeStamp;
  });
  addEventListener("pointercancel", letGo);

  // A pointer's tap has been dealt with when its click comes. Keys and screen readers may send the click alone.
  on(stage, "click", PIECE, (piece, event) => {
    if (event.detail === 0 || event.timeStamp - released > CLICK_DELAY) tap(piece);
  });

  on(stage, "focusin", PIECE, (piece) => {
    cursor = placeOf(piece);
    pick(picked);
  });

  on(stage, "keydown", PIECE, (piece, event) => {
    if (event.key === "Escape") pick();
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = placeOf(piece) - 1;
    find((grid) => [(from % grid) + step[0], Math.floor(from / grid) + step[1]])?.focus();
  });

  // A whole picture ends the game by itself, so this button always costs the score: it asks once.
  on(stage, "click", ".signboard-done:not(.primary)", (button, event) => {
    event.preventDefault();
    pressMoves(DOUBLE_CLICK);
    button.classList.add("primary");
    button.textContent = say("signboard.confirm-done");
  });
  // A key that is held down would answer the question too.
  on(stage, "keydown", ".signboard-done", (_, event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  stage.addEventListener("frame", () => {
    const moved = stage.dataset.ply !== shown;
    shown = stage.dataset.ply ?? "";
    if (moved) letGo();
    pick(moved ? undefined : picked);
    // The focus stays in its place, and does not ride off on the piece that was there.
    const resting = pieces().find((piece) => placeOf(piece) === cursor);
    if (document.activeElement?.matches(PIECE)) resting?.focus({ preventScroll: true });
  });
}
