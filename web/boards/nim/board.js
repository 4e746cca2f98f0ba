// A stone stands for itself and all those after it in its pile, which are lifted with it.

import { pointThenPress } from "../../table/pointing.js";

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage }) {
  const piece = ".nim-slot[data-move]";
  pointThenPress(stage, {
    piece,
    area: ".nim > svg",
    button: ".nim-take",
    show(move) {
      const first = `${piece}[data-move="${move}"]`;
      for (const stone of stage.querySelectorAll(piece)) {
        stone.classList.toggle("lifted", stone.matches(`${first}, ${first} ~ *`));
      }
      return stage.querySelector(first);
    },
  });
}
