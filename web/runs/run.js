// Follows a run while it goes on, and sorts its seeds in place. It asks for the results again and again, which
// works whichever process plays them.

import { byId, get, morph, on, TooMany } from "../layout/dom.js";
import { say } from "../layout/messages.js";

const NO_ANSWER = byId("arena-lost").textContent;
const pause = 700;
const page = byId("arena");

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Draws the results that the address asks for. */
async function redraw() {
  const query = location.search;
  let problem = NO_ANSWER;
  const html = await get(`${page.dataset.results}${query}`)
    .then((response) => response.text())
    .catch((error) => {
      if (error instanceof TooMany) problem = error.message;
      return null;
    });
  byId("arena-lost").textContent = problem;
  byId("arena-lost").hidden = html !== null;
  if (html !== null && query === location.search) morph(page, html);
}

on(page, "click", "a[data-in-place]", async (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.replaceState(null, "", link.getAttribute("href"));
  await redraw();
  byId("arena-seed-rows").scrollTop = 0;
});

async function follow() {
  for (let took = 0; byId("arena-head").hasAttribute("data-running"); ) {
    // A large run is slow to sum up, and watching it should not take the server's time from playing it.
    await sleep(Math.min(Math.max(pause, 5 * took), 10_000));
    if (document.hidden) continue;
    const began = performance.now();
    await redraw();
    took = performance.now() - began;
  }
  byId("arena-said").textContent = say("runs.ended", {
    state: byId("arena-state").textContent,
    finding: (document.getElementById("arena-verdict") ?? byId("arena-finding")).textContent,
  });
}

void follow();
