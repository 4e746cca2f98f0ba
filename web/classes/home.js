// The page of a teacher's classes and plans.

import { byId, mountConfirming, mountCopying } from "../layout/dom.js";

const page = byId("home");
mountCopying(page);
mountConfirming(page);

for (const time of page.querySelectorAll("time[data-day]")) {
  const date = new Date(time.getAttribute("datetime") ?? "");
  time.textContent = date.toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
}
