// The box is tilted by a swipe or by the arrow keys, as well as by its buttons.

import { on } from "../../layout/dom.js";
import { isShortcut } from "../../table/keys.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowUp: "F", ArrowDown: "B", ArrowLeft: "L", ArrowRight: "R" };

/** @type {Record<string, string>} */
const LEANS = { F: "rotateX(9deg)", B: "rotateX(-9deg)", L: "rotateY(-9deg)", R: "rotateY(9deg)" };

/** A drag shorter than this many pixels is not a swipe. */
const SWIPE = 24;

/** People tilt the same way twice on purpose, so only presses this many milliseconds apart count as one. */
export const DOUBLE_PRESS = 250;

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage, playing, play }) {
  document.addEventListener("keydown", (event) => {
    const move = KEYS[event.key];
    if (!move || !playing() || !isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat) play(move);
  });

  /** @type {PointerEvent | undefined} */
  let press;
  on(stage, "pointerdown", ".board .candy-box", (_, event) => {
    press = event;
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const across = event.clientX - press.clientX;
    const down = event.clientY - press.clientY;
    if (Math.hypot(across, down) < SWIPE) return;
    press = undefined;
    if (Math.abs(across) > Math.abs(down)) play(across > 0 ? "R" : "L");
    else play(down > 0 ? "B" : "F");
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      press = undefined;
    });
  }

  let shown = Number.NaN;
  stage.addEventListener("frame", () => {
    const stepped = Number(stage.dataset.ply) === shown + 1;
    shown = Number(stage.dataset.ply);
    if (!stepped || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const box of stage.querySelectorAll(".candy-box")) {
      const lean = LEANS[box.getAttribute("data-tilt") ?? ""] ?? "none";
      box.animate({ transform: ["none", lean, "none"] }, { duration: 320, easing: "ease-out" });
    }
  });
}
