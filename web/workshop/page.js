// The workshop. On each change it asks the server for the page of the new rule, and takes over the parts that differ.

import { byId, morph, mountCopying, on, timeout } from "../layout/dom.js";

const page = byId("workshop");
/** How long typing must pause before what was typed is sent, in milliseconds. */
const PAUSE = 250;

let latest = 0;
let typing = 0;

/**
 * @param {URLSearchParams} query
 * @param {Element} source the form that was changed, which stays as the visitor left it
 */
async function redraw(query, source) {
  const asked = ++latest;
  clearTimeout(typing);
  page.setAttribute("aria-busy", "true");
  const html = await fetch(`${location.pathname}?${query}`, { signal: timeout(20_000) })
    .then((response) => response.text())
    .catch(() => "");
  if (asked !== latest) return;
  page.removeAttribute("aria-busy");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("workshop");
  byId("unreachable").hidden = Boolean(fresh);
  if (!fresh) return;

  for (const form of [source, fresh.querySelector(`#${source.id}`)]) form?.setAttribute("data-keep", "");
  for (const part of fresh.querySelectorAll("[data-redrawn]")) {
    if (part.id !== source.id) morph(byId(part.id), part.innerHTML);
  }
  source.removeAttribute("data-keep");
  for (const input of source.querySelectorAll("[aria-invalid]")) {
    input.setAttribute("aria-invalid", fresh.querySelector(`#${input.id}`)?.getAttribute("aria-invalid") ?? "false");
  }
  const said = page.querySelectorAll(source.id === "game" ? "#winner" : "#finding > p");
  byId("announcer").textContent = [...said].map((each) => each.textContent).join(" ");

  page.dataset.rule = fresh.dataset.rule;
  const address = new URLSearchParams({ rule: fresh.dataset.rule ?? "" });
  if (query.has("sizes")) address.set("sizes", query.get("sizes") ?? "");
  history.replaceState(null, "", `?${address}`.replaceAll("%2C", ","));
}

/** @param {Element} form */
const queryOf = (form) =>
  new URLSearchParams(
    [...new FormData(/** @type {HTMLFormElement} */ (form))].map(([name, value]) => [name, `${value}`]),
  );

/** @param {() => void} send */
function afterPause(send) {
  clearTimeout(typing);
  latest++;
  typing = setTimeout(send, PAUSE);
}

on(page, "change", "#ticks", (form) => {
  for (const box of form.querySelectorAll("[name=take]")) byId(`after-${box.id}`).hidden = !box.matches(":checked");
  redraw(queryOf(form), form);
});
on(page, "input", "#typed", (form) => afterPause(() => redraw(queryOf(form), form)));
on(page, "submit", "#typed", (form, event) => {
  event.preventDefault();
  redraw(queryOf(form), form);
});
on(page, "input", "#game", (form) => {
  const query = new URLSearchParams({ rule: page.dataset.rule ?? "", sizes: queryOf(form).get("sizes") ?? "" });
  afterPause(() => redraw(query, form));
});
mountCopying(page);
page.dataset.ready = "";
