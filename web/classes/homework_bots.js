// A bot as homework. ./bot.js plays it, as it does in a round; this keeps the page's score and table up to date.

import { byId, morph, timeout } from "../layout/dom.js";
import { botIsPlaying } from "./bot.js";

/** Milliseconds between two looks at whether the bot is playing. */
const LOOK_EVERY = 200;
/** Milliseconds between two fetches of the page, while the bot plays and while it does not. */
const WHILE_PLAYING = 1500;
const WHILE_IDLE = 30_000;

const page = byId("class");
let fetchedAt = performance.now();

/** A failure leaves the page as it was until the next time. */
async function refresh() {
  const html = await fetch(location.pathname, { signal: timeout(WHILE_IDLE) })
    .then((response) => response.text())
    .catch(() => "");
  fetchedAt = performance.now();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  // On a shared computer, the page that comes may be that of whoever has signed in since.
  if (fresh.getElementById("class")?.dataset.homework !== page.dataset.homework) return;
  for (const part of fresh.querySelectorAll("[data-live], #steps")) morph(byId(part.id), part.innerHTML);
}

async function look() {
  const playing = botIsPlaying();
  const stopped = !playing && page.classList.contains("playing");
  const due = performance.now() - fetchedAt > (playing ? WHILE_PLAYING : WHILE_IDLE);
  if (stopped || (due && !document.hidden)) await refresh();
  page.classList.toggle("playing", playing);
  setTimeout(look, LOOK_EVERY);
}

page.addEventListener(
  "click",
  (event) => {
    const button = /** @type {Element} */ (event.target).closest("#hand-in");
    const question = button?.getAttribute("data-confirm");
    if (question && !confirm(question)) event.stopPropagation();
    else if (button) page.classList.add("playing");
  },
  { capture: true },
);
look();
page.dataset.ready = "";
