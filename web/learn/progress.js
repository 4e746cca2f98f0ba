// What a learner has done, saved under the path of each step and of each level of puzzles.

import { say } from "../layout/messages.js";
import * as saved from "../me/saved.js";

const PREFIX = "learn:";

/** @param {string} path */
const read = (path) => saved.read(PREFIX + path);

/**
 * @param {string} path
 * @param {unknown} value
 */
function write(path, value) {
  saved.write(PREFIX + path, value);
  showProgress();
}

/** @param {string} path */
export const finishStep = (path) => write(path, true);

/**
 * Notes an answer to a puzzle, and returns how many have now been solved in a row. Only the first answer to a
 * puzzle counts, however much later it is opened again.
 * @param {string} path the puzzle's: that of its level, and then its number
 * @param {boolean} solved right, and without a hint
 * @returns {number}
 */
export function answerPuzzle(path, solved) {
  const level = path.slice(0, path.lastIndexOf("/"));
  // A tally may also be from a release that kept only the last puzzle.
  const { last, ...known } = read(level) ?? {};
  const tally = { solved: 0, streak: 0, answered: last ? [last] : [], ...known };
  if (tally.answered.includes(path)) return 0;
  const streak = solved ? tally.streak + 1 : 0;
  write(level, { solved: tally.solved + Number(solved), streak, answered: [...tally.answered, path] });
  return streak;
}

/** Marks the page's links to steps, puzzles and lessons with what has been done there. */
export function showProgress() {
  for (const link of document.querySelectorAll("a[data-step]")) {
    link.classList.toggle("done", read(link.getAttribute("data-step") ?? "") === true);
  }
  for (const link of document.querySelectorAll("[data-puzzles]")) {
    const solved = read(link.getAttribute("data-puzzles") ?? "")?.solved;
    link.querySelector("small")?.replaceChildren(solved ? say("learn.solved", { count: solved }) : "");
  }
  for (const lesson of document.querySelectorAll("[data-lesson]")) {
    const open = lesson.querySelector("a[data-step]:not(.done)");
    const next = open ?? lesson.querySelector("a[data-step]");
    const begun = lesson.querySelector("a[data-step].done");
    lesson.classList.toggle("done", !open);
    for (const link of lesson.querySelectorAll("[data-resume]"))
      link.setAttribute("href", next?.getAttribute("href") ?? "");
    lesson.querySelector(".learn-resume")?.classList.toggle("primary", Boolean(open));
    lesson.querySelector("#learn-onward")?.classList.toggle("primary", !open);
    const label = !open ? say("learn.lesson.again") : begun ? say("learn.lesson.continue") : say("learn.lesson.start");
    lesson.querySelector(".learn-resume span")?.replaceChildren(label);
  }
}

showProgress();
saved.watch(showProgress);
