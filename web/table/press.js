// Makes a double click or a double tap play one move. Once a press has made a move, the page does not hear of a second
// press that follows it at once in the same place, whatever has come to lie there. Keys are never held back.

/** Two presses belong together if the second comes within this many milliseconds. */
const DOUBLE_PRESS = 400;
/** How many pixels apart a finger's two taps may land. */
const SLIP = 24;

let byMouse = true;
/** The click that the visitor made last, unless they have done something else since. @type {MouseEvent | undefined} */
let latest;
/** That click, if it made a move. @type {{click: MouseEvent, within: number} | undefined} */
let moving;

/**
 * Says that whatever the visitor has just pressed makes a move. The first call for a press counts.
 * @param {number} [within] milliseconds, for a move that people repeat quickly on purpose
 */
export function pressMoves(within = DOUBLE_PRESS) {
  if (latest) moving ??= { click: latest, within };
}

/** @param {MouseEvent} click */
function isSecondPress(click) {
  if (!moving || click.detail === 0 || click.timeStamp - moving.click.timeStamp > moving.within) return false;
  // The system counts a mouse's clicks. Not every browser counts taps.
  if (byMouse) return click.detail > 1;
  return Math.hypot(click.clientX - moving.click.clientX, click.clientY - moving.click.clientY) <= SLIP;
}

addEventListener(
  "click",
  (click) => {
    if (isSecondPress(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    latest = click.detail > 0 ? click : undefined;
    moving = undefined;
  },
  { capture: true },
);
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    byMouse = pointerType === "mouse";
    latest = undefined;
  },
  { capture: true },
);
