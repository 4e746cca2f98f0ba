// A student's page as the editor of plans shows it. A question can be answered, and then shows its truth.

import { byId, complain, morph, on, post } from "../layout/dom.js";
import { fit } from "../table/fit.js";
import { Tables } from "./tables.js";

/** @import { Part } from "./live.js" */

const page = byId("class");
let asks = false;
const tables = new Tables((move) => (asks ? answer(move) : complain(page.dataset.inClass ?? "")));

/** @param {string} answer "" for none yet */
async function show(answer) {
  /** @type {{parts: Part[], asks: boolean}} */
  const reply = await post(`${location.pathname}?seed=${page.dataset.seed}`, { answer });
  asks = reply.asks;
  for (const part of reply.parts) {
    if (part.id === "table") await tables.show(part);
    else morph(byId(part.id), part.html);
  }
  byId("again").hidden = !answer;
  const board = page.querySelector("#stage .board");
  if (board) fit(byId("stage"), board);
  scrollTo(0, 0);
}

/** @param {string} text */
function answer(text) {
  show(text).catch((error) => complain(error.message));
}

on(page, "click", "[data-choice]", (button) => answer(button.dataset.choice ?? ""));
on(page, "click", "#again", () => answer(""));
on(page, "click", "#hand-in", () => complain(page.dataset.inClass ?? ""));

show("").catch((error) => {
  byId("heading").hidden = true;
  Object.assign(byId("unfit"), { hidden: false, textContent: error.message });
});
