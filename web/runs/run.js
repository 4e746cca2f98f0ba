// Follows a run while it goes on. It asks for the results again and again, which works whichever process plays them.

import { byId, get, morph, TooMany } from "../layout/dom.js";
import { say } from "../layout/messages.js";

const NO_ANSWER = byId("arena-lost").textContent;
const pause = 700;
const page = byId("arena");

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function follow() {
  for (let took = 0; byId("arena-head").hasAttribute("data-running"); ) {
    // A large run is slow to sum up, and watching it should not take the server's time from playing it.
    await sleep(Math.min(Math.max(pause, 5 * took), 10_000));
    if (document.hidden) continue;
    const began = performance.now();
    let problem = NO_ANSWER;
    const html = await get(page.dataset.results ?? "")
      .then((response) => response.text())
      .catch((error) => {
        if (error instanceof TooMany) problem = error.message;
        return null;
      });
    took = performance.now() - began;
    byId("arena-lost").textContent = problem;
    byId("arena-lost").hidden = html !== null;
    if (html !== null) morph(page, html);
  }
  byId("arena-said").textContent = say("runs.ended", {
    state: byId("arena-state").textContent,
    finding: byId("arena-finding").textContent,
  });
}

void follow();
