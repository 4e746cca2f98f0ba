// Keeps a keyboard on the board, although the piece that it pressed is gone after the move.

const PRESSABLE = "[tabindex='0'], button:enabled, input";

/** @param {Element} element */
const visible = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

/**
 * Returns a function to call when the board can be played on again. If the keyboard's place on it was lost, that puts
 * it on the nearest thing that is left.
 * @param {HTMLElement} stage
 */
export function keepFocus(stage) {
  /**
   * What last had the keyboard, followed by all that it was inside.
   * @type {Element[]}
   */
  let trail = [];
  document.addEventListener("keydown", (event) => {
    trail = event
      .composedPath()
      .filter((node) => node instanceof Element)
      .filter((element) => stage.contains(element));
  });
  document.addEventListener("pointerdown", () => {
    trail = [];
  });
  return () => {
    const { activeElement } = document;
    const lost =
      activeElement === document.body || (stage.contains(activeElement) && !activeElement?.matches(PRESSABLE));
    if (!lost) return;
    for (const element of trail.filter((element) => element.isConnected)) {
      const next = [element, ...element.querySelectorAll(PRESSABLE)].find(
        (each) => each.matches(PRESSABLE) && visible(each),
      );
      if (next instanceof HTMLElement || next instanceof SVGElement) return next.focus({ preventScroll: true });
    }
  };
}
