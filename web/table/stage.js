// Joins the element that shows a board to its game's own module, so that the board can be played on.

import { morph, on } from "../layout/dom.js";
import { wholeNumber } from "../layout/plain.js";
import { keepFocus } from "./focus.js";
import { pressMoves } from "./press.js";

/**
 * What a board's module gets. A module is web/boards/ID/board.js, and exports mount(table). Without any help from it,
 * an element with data-move plays that move when pressed, and a form with data-move-form plays its inputs.
 * A module may export DOUBLE_PRESS, the milliseconds within which two presses play one move.
 * @typedef {object} Table
 * @property {HTMLElement} stage holds the board, and fires "frame" after each redraw
 * @property {() => boolean} playing whether the visitor has a seat in a match that goes on
 * @property {() => boolean} awaiting whether a move has been made that the server has not answered
 * @property {(move: string) => void} play
 */

/**
 * How to draw a frame.
 * @typedef {object} Drawing
 * @property {boolean} [active] whether the visitor may move in it
 * @property {boolean} [jump] without animation
 * @property {boolean} [keepMaths] the maths on the stage stays, since the frame's own is still to come
 */

/** The events by which a move is chosen, or a choice is withdrawn. */
const CHOOSING = ["click", "pointerdown", "pointermove", "pointerout", "focusin", "keydown", "beforeinput", "input"];

/**
 * Wires a stage up, and returns the function that draws a frame on it. The page around the stage has the class
 * "awaiting" while a move is on its way, and data-alone if further moves can queue behind that one.
 * @param {HTMLElement} stage
 * @param {string} game
 * @param {Pick<Table, "playing" | "play">} player
 * @returns {Promise<(html: string, how?: Drawing) => void>}
 */
export async function mountStage(stage, game, player) {
  const restoreFocus = keepFocus(stage);
  let drawing = false;

  // A second choice would not be played, so the board stays as the first one left it.
  /** @param {Event} event */
  function holdBack(event) {
    const held = event.target instanceof Element && event.target.matches(".awaiting:not([data-alone]) .board *");
    if (drawing || !held) return;
    event.stopPropagation();
    if (event.type === "click" || event.type === "beforeinput") event.preventDefault();
  }
  for (const type of CHOOSING) stage.addEventListener(type, holdBack, { capture: true });

  /** @param {string} move */
  function play(move) {
    pressMoves(board.DOUBLE_PRESS);
    player.play(move);
  }

  // The board's own listeners come first, so that they can claim an event by preventing its default.
  /** @type {{mount(table: Table): void, DOUBLE_PRESS?: number}} */
  const board = await import(`../boards/${game}/board.js`);
  board.mount({ stage, play, playing: player.playing, awaiting: () => Boolean(stage.closest(".awaiting")) });

  on(stage, "click", "[data-move]", (element, event) => {
    if (!event.defaultPrevented) play(element.dataset.move ?? "");
  });
  on(stage, "keydown", "svg [role=button]", (element, event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  });
  // A board's form has method="dialog", so that it does not leave the page if it is sent before this listens.
  on(stage, "submit", "form", (form, event) => {
    event.preventDefault();
    if (!form.hasAttribute("data-move-form")) return;
    // Spaces part a move's numbers, so those between thousands must go.
    play([...form.querySelectorAll("input")].map(({ value }) => wholeNumber(value) ?? value.trim()).join(" "));
  });

  return (html, { active = false, jump = false, keepMaths = false } = {}) => {
    stage.classList.toggle("still", jump);
    stage.classList.toggle("old-maths", keepMaths);
    drawing = true;
    morph(stage, html, keepMaths ? "[data-maths]" : undefined);
    stage.dispatchEvent(new Event("frame"));
    if (active) restoreFocus();
    drawing = false;
    if (!jump) return;
    // Animations that were held back must not start once they are allowed again.
    stage.getBoundingClientRect();
    stage.classList.remove("still");
    for (const animation of stage.getAnimations({ subtree: true })) animation.cancel();
  };
}
