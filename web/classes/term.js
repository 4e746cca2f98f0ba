// A teacher's pages that are not live: the roster, homework, the grid and what is printed. They are ordinary forms.

import { byId, morph, mountCopying, on } from "../layout/dom.js";

/** How often the results of self-paced time are fetched again, in milliseconds. */
const REFRESH = 4000;

const page = byId("term");

for (const field of page.querySelectorAll("input[name=zone]")) {
  field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
}

on(page, "click", "[data-confirm]", (button, event) => confirm(button.dataset.confirm) || event.preventDefault());
on(page, "click", "#print", () => print());
mountCopying(page);

// A second press while the server is dealing would set the homework twice.
let sentAt = -Infinity;
on(page, "submit", "form", (_, event) => {
  if (event.timeStamp - sentAt < 5000) event.preventDefault();
  else sentAt = event.timeStamp;
});
addEventListener("pageshow", () => {
  sentAt = -Infinity;
  showFields();
});

/** Shows the fields of what is to be set. */
function showFields() {
  const what = page.querySelector("[name=what]:checked")?.getAttribute("value");
  for (const fields of page.querySelectorAll("[data-for]")) {
    fields.toggleAttribute("hidden", fields.getAttribute("data-for") !== what);
  }
  const game = page.querySelector("#bots :checked")?.getAttribute("value")?.split(" ")[0];
  for (const field of page.querySelectorAll("[data-for-game]")) {
    field.toggleAttribute("hidden", field.getAttribute("data-for-game") !== game);
  }
  document.getElementById("print-instead")?.toggleAttribute("hidden", what === "bots");
}
on(page, "change", "[name=what], #bots", showFields);
showFields();

/** A failure leaves the last results in place until the next time. */
async function refresh() {
  const html = await fetch(location.href)
    .then((response) => response.text())
    .catch(() => "");
  const results = new DOMParser().parseFromString(html, "text/html").getElementById("results");
  if (results) morph(byId("results"), results.innerHTML);
  setTimeout(refresh, REFRESH);
}
if (page.querySelector("[data-refresh]")) setTimeout(refresh, REFRESH);
page.dataset.ready = "";
