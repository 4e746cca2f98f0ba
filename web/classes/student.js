// A student's page: it follows the teacher, and sends moves, votes and answers.

import { byId, complain, on } from "../layout/dom.js";
import { fit } from "../table/fit.js";
import { mountHints } from "../table/hints.js";
import { Maths } from "../table/maths.js";
import { pressMoves } from "../table/press.js";
import { showWaiting } from "../table/waiting.js";
import { goLive, timer } from "./live.js";
import { Tables } from "./tables.js";

/** @import { Part } from "./live.js" */

const page = byId("class");
const matchURL = () => `${page.dataset.base}/m/${tables.shown?.match}`;
/** Whether an answer is on its way. Until it has arrived, the table takes no other. */
let sending = false;

/** @param {{send?: {round: number, ply: number, answer?: string}, undo?: object}} message */
async function submit(message) {
  if (sending) return;
  sending = true;
  pressMoves();
  page.classList.add("awaiting");
  showWaiting([message.send?.answer ?? ""]);
  complain(await send(message));
  sending = false;
  page.classList.remove("awaiting");
  showWaiting([]);
}

/** @param {string} answer */
function play(answer) {
  if (tables.shown?.active) submit({ send: { round: tables.shown.round, ply: tables.shown.ply, answer } });
}

const tables = new Tables(play);
const reflectHints = mountHints({
  get url() {
    return matchURL();
  },
  turn: () => (tables.shown?.active ? tables.shown.ply : undefined),
  play,
  complain,
});

/** @type {{match: string, maths: Maths} | undefined} */
let study;

/**
 * Draws the table, with its maths if the teacher allows that and the student has asked for it.
 * @param {Part} part
 */
async function table(part) {
  const { match, ply, active } = part.data;
  if (!study || study.match !== match) {
    const maths = new Maths(`${page.dataset.base}/m/${match}`, {
      arrived: (frame) => tables.shown?.match === match && tables.draw(frame.html).then(reflectHints),
      failed: complain,
    });
    study = { match, maths };
  }
  study.maths.on = Boolean(page.querySelector("#show-maths:checked"));
  const full = study.maths.of({ ply, active, playing: true, over: false }, "&latest");
  await tables.show(part, { keepMaths: study.maths.on });
  if (full) await tables.draw(full.html);
  reflectHints();
  fitBoard();
}

/** A board has its own buttons, so all of it must be in sight. */
function fitBoard() {
  const board = page.querySelector("#stage .board");
  // A long question leaves little room. One with a sheet of maths is better scrolled through than made tiny.
  if (board) fit(byId("stage"), board, { smallest: page.querySelector("#stage .maths") ? 0.5 : 0.4 });
}

const redraw = () => tables.shown && table({ id: "table", html: tables.html, data: tables.shown });

const send = goLive(
  "student",
  {
    timer,
    table,
    "self-paced": ({ data }) => data && location.replace(`${location.pathname}/homework/${data}`),
    phase: () => scrollTo(0, 0),
    // The editor is too large for every round's page, so the page is loaded again to gain or to lose it.
    bot: ({ data = "" }) => data !== (document.getElementById("bot")?.dataset.game ?? "") && location.reload(),
  },
  () => {
    for (const id of ["task", "stage", "panel", "bot"]) {
      document.getElementById(id)?.toggleAttribute("inert", Boolean(document.getElementById("pause-cover")));
    }
    if (study?.maths.on && !document.getElementById("show-maths")) redraw();
    reflectHints();
  },
);

history.scrollRestoration = "manual";
addEventListener("resize", fitBoard);
document.fonts.addEventListener("loadingdone", fitBoard);

on(page, "change", "#show-maths", redraw);
on(page, "click", "[data-choice]", (button) => {
  submit({ send: { round: Number(button.parentElement?.dataset.round), ply: 0, answer: button.dataset.choice } });
});
on(page, "click", "#undo", ({ dataset }) => submit({ undo: { match: dataset.match, ply: Number(dataset.ply) } }));

if (document.getElementById("bot")) await import("./bot.js");
