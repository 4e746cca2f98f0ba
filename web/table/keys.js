// Decides whether a key belongs to the control that has the focus, or is free for the game and the player.

/** The keys that move a slider, or the choice in a group of radio buttons. */
const STEPPING = /^(Arrow|Page|Home$|End$)/;

/**
 * The control that has the focus only because it was clicked. One that was reached by Tab is worked by keys.
 * @type {Element | null | undefined}
 */
let clicked;

addEventListener("pointerdown", ({ target }) => {
  clicked = target instanceof Element ? (target.closest("input, select") ?? target.closest("label")?.control) : null;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = undefined;
});

/**
 * @param {EventTarget | null} control
 * @param {string} key
 */
function takesKey(control, key) {
  if (!(control instanceof HTMLElement)) return false;
  // A control on the board is a part of the game, and keeps its keys after a click too.
  const inUse = control !== clicked || control.matches(".board *");
  if (control.matches("button, summary, [type=checkbox]")) return key === " ";
  if (control.matches("[type=radio]") && key === " ") return inUse;
  if (control.matches("[type=radio], [type=range]")) return inUse && STEPPING.test(key);
  if (control.matches("select")) return inUse;
  return control.matches("input, textarea") || control.isContentEditable;
}

/**
 * Whether a key press is free for the page's own shortcuts.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  return !(modified || event.defaultPrevented || takesKey(event.target, event.key));
}
