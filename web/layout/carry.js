// Takes what has been typed and chosen on a page over to the same page in another language.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** How long a field is waited for, in milliseconds. A socket brings some of them. */
const WAIT = 15_000;

/** The page's fields, by names that they have in every language. Those that send a command show the server's state. */
function fields() {
  /** @type {Map<string, Field>} */
  const all = new Map();
  const selector = ":is(input, textarea, select):not([type=hidden], [type=file], [readonly], [data-do])";
  for (const field of /** @type {NodeListOf<Field>} */ (document.querySelectorAll(selector))) {
    let name = [field.form?.getAttribute("id"), field.id, field.name, field.type].join();
    while (all.has(name)) name += "+";
    all.set(name, field);
  }
  return all;
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement}
 */
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Field} field */
const stateOf = (field) => (isTicked(field) ? field.checked : /** @type {Field} */ (field).value);

/** @param {Field} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement) {
    const drawn = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(drawn, 0);
  }
  const drawn = isTicked(field) ? field.defaultChecked : field.defaultValue;
  return stateOf(field) !== drawn;
}

/**
 * Loads the page again. First it fires "translate" on the window, for a script that has more to keep.
 * @param {string} [address] left out, the page's own
 */
export function leave(address) {
  dispatchEvent(new Event("translate"));
  // A form that was refused is drawn with what was typed, which its own page will not have.
  const answersForm = !document.querySelector("#language a")?.getAttribute("href")?.startsWith("?");
  const typed = [...fields()].filter(([, field]) => answersForm || isChanged(field));
  const carried = {
    path: new URL(address ?? location.href).pathname,
    typed: typed.map(([name, field]) => [name, stateOf(field)]),
    open: [...document.querySelectorAll("details[id][open]:not(#language)")].map(({ id }) => id),
  };
  try {
    sessionStorage.setItem("carried", JSON.stringify(carried));
  } catch {
    // Without storage the language still changes.
  }
  if (address && address !== location.href) location.replace(address);
  else location.reload();
}

/** Puts back what {@link leave} took. */
export async function arrive() {
  const { path, typed, open } = JSON.parse(sessionStorage.getItem("carried") ?? "{}");
  sessionStorage.removeItem("carried");
  if (path !== location.pathname) return;
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");

  /** @type {Map<string, string | boolean>} */
  const waiting = new Map(typed);
  const fill = () => {
    // A socket's first frame resets a board's fields.
    if (document.querySelector("#connection[data-state=connecting], #learn:not([data-ready])")) return;
    for (const [name, field] of fields()) {
      const state = waiting.get(name);
      waiting.delete(name);
      if (state === undefined || state === stateOf(field)) continue;
      Object.assign(field, isTicked(field) ? { checked: state } : { value: state });
      if (field.type === "radio" && !state) continue;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    if (waiting.size === 0) clearInterval(timer);
  };
  const timer = setInterval(fill, 50);
  setTimeout(() => clearInterval(timer), WAIT);
  fill();
}
