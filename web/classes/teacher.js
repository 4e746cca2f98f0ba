// The teacher's page. Whatever has data-do sends that command, together with its own fields.

import { byId, complain, mountConfirming, mountCopying, on } from "../layout/dom.js";
import { goLive, timer } from "./live.js";
import { Tables } from "./tables.js";

const page = byId("class");
const dialog = /** @type {HTMLDialogElement} */ (byId("student"));
const tables = new Tables();
/**
 * The latest round. A command names it, so that one that is sent twice starts one round. Ask is the question to put
 * before the round is cut short.
 */
let round = { number: 0, ask: "" };

const send = goLive("teacher", {
  timer,
  table: (part) => tables.show(part),
  round({ data }) {
    round = data;
  },
  // A hundred boards change each second, and replacing one is much quicker than morphing it.
  tile({ id, html }) {
    byId(id).innerHTML = html;
  },
});

/**
 * @param {HTMLElement | SVGElement} element
 * @param {object} [fields]
 */
async function command(element, fields) {
  const does = JSON.parse(element.dataset.do ?? "");
  const question = ["start", "end"].includes(does.do) ? round.ask : element.dataset.confirm;
  if (question && !confirm(question)) return;
  const inDialog = dialog.contains(element);
  const student = inDialog ? Number(dialog.dataset.student) : undefined;
  const refusal = await send({ command: { round: round.number, student, ...does, ...fields } });
  if (!inDialog) return complain(refusal);
  byId("student-problem").textContent = refusal;
  if (!refusal) dialog.close();
}

// By a double click's second half, another button may have come under the pointer.
on(page, "click", "button[data-do]", (button, event) => event.detail < 2 && command(button));
// A switch shows what the server has, so it moves only when that does.
on(page, "click", "input[data-do]", (box, event) => {
  event.preventDefault();
  command(box);
});
on(page, "change", "select[data-do]", (select) => {
  if (select instanceof HTMLSelectElement) command(select, { [select.name]: select.value });
});
on(page, "submit", "form", (form, event) => {
  if (form.dataset.do && form instanceof HTMLFormElement) {
    event.preventDefault();
    command(form, Object.fromEntries(new FormData(form)));
  }
});
mountConfirming(page);

/** Shows the form of the chosen game, with the fields of the chosen kind of round. */
function fitRoundForms() {
  const game = /** @type {HTMLSelectElement} */ (byId("own-game")).value;
  for (const form of byId("own-round").querySelectorAll("form")) {
    const kind = String(new FormData(form).get("kind"));
    form.hidden = form.id !== `round-${game}`;
    for (const field of form.querySelectorAll("label[data-for]")) {
      const unused = !field.getAttribute("data-for")?.split(" ").includes(kind);
      field.toggleAttribute("hidden", unused);
      field.lastElementChild?.toggleAttribute("disabled", unused);
    }
  }
}
byId("own-round").addEventListener("change", fitRoundForms);
fitRoundForms();
// A round for bots starts out at the size that contest programs can play too.
on(page, "change", ".round-form [name=kind]", (kind) => {
  if (!(kind instanceof HTMLSelectElement) || !["bots", "tournament"].includes(kind.value)) return;
  const preset = /** @type {HTMLSelectElement} */ (kind.form?.elements.namedItem("preset"));
  preset.value = preset.dataset.bots || preset.value;
});

on(page, "click", "button[data-student]", ({ dataset: { student } }) => {
  const about = /** @type {HTMLElement} */ (byId(`tile${student}`).firstElementChild).dataset;
  dialog.dataset.student = student;
  byId("student-name").textContent = about.name ?? "";
  byId("student-problem").textContent = "";
  byId("student-match").setAttribute("href", `${page.dataset.base}/m/${about.match}`);
  /** @type {HTMLInputElement} */ (byId("new-name")).value = about.name ?? "";
  for (const control of dialog.querySelectorAll("[data-needs]")) {
    const needs = control.getAttribute("data-needs") ?? "";
    control.toggleAttribute("hidden", needs === "match" ? !about.match : !(needs in about));
  }
  dialog.showModal();
});
mountCopying(page);
