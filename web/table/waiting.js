// Shows the moves that have been made and that the server has not answered yet.

import { say } from "../layout/messages.js";

/** An answer that takes longer than this many milliseconds is worth a word. */
const SLOW = 600;

const note = document.body.appendChild(Object.assign(document.createElement("p"), { id: "waiting" }));
note.setAttribute("role", "status");

let count = 0;
let slow = false;
let timer = 0;

/**
 * Marks the pieces of the moves that wait, and says how many there are once they have waited for a while.
 * @param {string[]} moves in the order in which they will be played, with "" for one that has no piece
 */
export function showWaiting(moves) {
  for (const piece of document.querySelectorAll("[data-move], [data-choice]")) {
    const move = piece.getAttribute("data-move") ?? piece.getAttribute("data-choice");
    piece.classList.toggle("waiting", Boolean(move && moves.includes(move)));
  }
  if (moves.length === 0) {
    clearTimeout(timer);
    slow = false;
  } else if (count === 0) {
    timer = setTimeout(() => {
      slow = true;
      reflect();
    }, SLOW);
  }
  count = moves.length;
  reflect();
}

function reflect() {
  const text = slow ? say("table.waiting", { count }) : "";
  if (note.textContent !== text) note.textContent = text;
  document.body.classList.toggle("slow", slow);
}
