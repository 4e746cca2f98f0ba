// Takes a page of homework back to the lesson once the teacher has called the phones back, or has started a round.

import { byId } from "../layout/dom.js";

/** How often the page asks, in milliseconds. Asking also shows its student as present. */
const EVERY = 3000;

const { class: lesson = "", homework } = byId("self-paced").dataset;

async function watch() {
  const now = await fetch(`${lesson}/lesson`, { headers: { Accept: "application/json" } })
    .then((response) => response.json())
    .catch(() => undefined);
  const over = now && !now.error && String(now.homework) !== homework;
  if (over && !document.querySelector(".awaiting")) location.assign(lesson);
  else setTimeout(watch, EVERY);
}

watch();
