// The editor of plans. The server draws it anew after every change, and this keeps what is being typed meanwhile.

import { byId, morph, mountConfirming, mountCopying, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { Position } from "./position.js";
import { Saver } from "./saver.js";

/** @import { Request } from "./saver.js" */

const page = byId("plan");
const workbench = byId("workbench");
/** The requests after which another activity is open. */
const OPENS = /^(open|add|duplicate|remove)( |$)/;

/** The controls that are saved. A board's own inputs and the buttons of forms are not among them. */
function controls() {
  const all = workbench.querySelectorAll(":is(input, select, textarea)[name]");
  return /** @type {HTMLInputElement[]} */ ([...all]).filter((control) => !control.closest("#stage"));
}

const openActivity = () => /** @type {HTMLFieldSetElement | null} */ (document.getElementById("activity"));

const saver = new Saver({
  read() {
    const body = new FormData();
    body.set("window", page.dataset.window ?? "");
    for (const { name, type, checked, value } of controls()) body.set(name, type === "checkbox" ? `${checked}` : value);
    return body;
  },
  redraw,
  tell(state) {
    byId("saving").dataset.state = state;
    byId("saving").textContent = say(`plans.${state}`);
  },
  complain: (problem) => Object.assign(byId("problem"), { hidden: !problem, textContent: problem }),
});

const position = new Position(async (move) => {
  page.classList.add("awaiting");
  await ask({ do: `move ${move}` });
  page.classList.remove("awaiting");
});

/**
 * @param {string} html
 * @param {Request} request
 */
function redraw(html, request) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html });
  const opens = OPENS.test(String(request.do));
  const typing = (/** @type {HTMLInputElement} */ control) =>
    saver.changed.has(control.name) || (!request.do && control === document.activeElement && control.type !== "range");
  const kept = controls().filter(typing);
  for (const control of kept) {
    control.toggleAttribute("data-keep", true);
    fresh.content.querySelector(`[name="${control.name}"]`)?.toggleAttribute("data-keep", true);
  }
  for (const folded of opens ? [] : workbench.querySelectorAll("details[id]")) {
    fresh.content.getElementById(folded.id)?.toggleAttribute("open", folded.hasAttribute("open"));
  }
  const focused = document.activeElement?.id;
  morph(workbench, fresh.innerHTML);
  for (const control of kept) control.removeAttribute("data-keep");
  if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus();
  settle(String(request.do).startsWith("move "));
  if (opens) showActivity();
}

/**
 * Brings what the server does not draw into line with what it has.
 * @param {boolean} moved
 */
function settle(moved) {
  const id = openActivity()?.dataset.id ?? "";
  position.show(moved);
  for (const area of workbench.querySelectorAll("textarea")) grow(area);
  for (const button of page.querySelectorAll("#preview, #start")) button.toggleAttribute("disabled", !id);
  document.getElementById("start")?.setAttribute("value", id);
  const address = new URL(location.href);
  if (!id || address.searchParams.get("activity") === id) return;
  address.searchParams.set("activity", id);
  history.replaceState(null, "", address);
}

/** On a phone the activity is below the list. On a wide screen it may have been scrolled. */
function showActivity() {
  const activity = openActivity();
  if (!activity) return;
  const { top } = activity.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) activity.scrollIntoView();
  activity.focus({ preventScroll: true });
}

/** @param {HTMLTextAreaElement} area */
function grow(area) {
  if (area.scrollHeight > area.clientHeight) area.style.height = `${area.scrollHeight + 2}px`;
}

/**
 * Nothing can be typed while another activity is on its way, since it would end up in that one.
 * @param {Request} request
 */
async function ask(request) {
  const activity = openActivity();
  if (activity?.disabled) return;
  if (activity) activity.disabled = OPENS.test(String(request.do));
  await saver.ask(request);
  if (activity) activity.disabled = false;
}

on(workbench, "input", "[name]", (control) => {
  if (control.closest("#stage")) return;
  const { name, type } = /** @type {HTMLInputElement} */ (control);
  if (control instanceof HTMLTextAreaElement) grow(control);
  saver.note(name, type === "range" ? 0 : undefined);
});
// A switch or a menu may change what else is shown, so it does not wait.
on(workbench, "change", "select[name], [type=checkbox][name]", (control) => {
  if (!control.closest("#stage")) ask({ do: control.getAttribute("name") ?? "" });
});
on(workbench, "click", "[data-do]", (button) => {
  const { do: what = "", confirm: question } = button.dataset;
  if (button.getAttribute("aria-disabled") === "true" || (question && !confirm(question))) return;
  const source = /** @type {HTMLInputElement | null} */ (document.getElementById("source"));
  ask(what === "take" ? { do: what, source: source?.value || " " } : { do: what });
});
on(workbench, "keydown", "#source", (_, event) => event.key === "Enter" && byId("take").click());
on(workbench, "change", "#replay", async (input) => {
  if (!(input instanceof HTMLInputElement) || !input.files?.[0]) return;
  await ask({ do: "replay", replay: input.files[0] });
  input.value = "";
});

// Whatever reads the stored plan, or leaves the page, waits until it has been saved.
/** @param {MouseEvent} event */
async function saveFirst(event) {
  const pressed =
    event.target instanceof Element && event.target.closest("a[href], form[method=post] button, #preview");
  if (!saver.unsaved || !(pressed instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopPropagation();
  if (await saver.flush()) pressed.click();
}
page.addEventListener("click", saveFirst, { capture: true });
addEventListener("beforeunload", (event) => {
  if (!saver.unsaved) return;
  saver.flush();
  event.preventDefault();
  event.returnValue = "unsaved";
});
// Coming back to the page is when another window's changes are found.
document.addEventListener("visibilitychange", () => (document.hidden ? saver.flush() : saver.ask({})));

const preview = /** @type {HTMLDialogElement} */ (byId("previewing"));
byId("preview").addEventListener("click", () => {
  // A new frame adds nothing to the page's history.
  const phone = /** @type {HTMLIFrameElement} */ (byId("phone").cloneNode());
  phone.src = `${openActivity()?.dataset.path}/preview`;
  byId("phone").replaceWith(phone);
  preview.showModal();
});

mountCopying(page);
mountConfirming(page);
settle(false);
