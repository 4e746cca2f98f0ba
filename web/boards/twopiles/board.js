// A press on a stack needs no help. This adds the keys A and B, and keeps the list of every coin open across moves.

import { isShortcut } from "../../table/keys.js";

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage, play }) {
  addEventListener("keydown", (event) => {
    const stack = event.key.toUpperCase();
    if ((stack === "A" || stack === "B") && !event.repeat && isShortcut(event)) play(stack);
  });

  // A redraw shuts the list and "frame" opens it again, both before the browser reports either.
  let open = false;
  const list = () => stage.querySelector("details");
  stage.addEventListener(
    "toggle",
    () => {
      open = list()?.open ?? false;
    },
    { capture: true }, // toggle does not bubble
  );
  stage.addEventListener("frame", () => list()?.toggleAttribute("open", open));
}
