// Finding, listening to and redrawing the page's elements.

import { say } from "./messages.js";

/**
 * The element with an id, which the page must have.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Listens for an event on whatever matches a selector inside root, now or after any redraw.
 * @template {keyof HTMLElementEventMap} K
 * @param {HTMLElement} root
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement | SVGElement, event: HTMLElementEventMap[K]) => void} listener
 */
export function on(root, type, selector, listener) {
  root.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement || element instanceof SVGElement) listener(element, event);
  });
}

/**
 * Redraws an element's contents in place, so that pieces slide and focus stays. What is marked data-keep holds
 * something of the visitor's, and is left as it is.
 * @param {Element} element
 * @param {string} html
 * @param {string} [spared] a selector for elements that stay although the new contents lack them
 */
export function morph(element, html, spared) {
  /** @param {Node} node */
  const kept = (node) => node instanceof Element && node.hasAttribute("data-keep");
  Idiomorph.morph(element, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, fresh) => !(kept(old) && kept(fresh)),
      beforeNodeRemoved: (old) => !(spared && old instanceof Element && old.matches(spared)),
    },
  });
}

/**
 * A signal that aborts after a time. It is AbortSignal.timeout, which Safari 15 lacks.
 * @param {number} milliseconds
 */
export function timeout(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/**
 * Submits a form by its button, so that its fields are checked and its listeners hear. Safari 15 lacks requestSubmit.
 * @param {HTMLFormElement} form
 */
export function submit(form) {
  [...form.querySelectorAll("button")].find((button) => button.type === "submit")?.click();
}

/**
 * Adds the page's language to one of the site's addresses, if the page has a language of its own, as an embedded one may.
 * @param {string} url
 */
export function inLanguage(url) {
  const language = new URLSearchParams(location.search).get("lang");
  return language ? `${url}${url.includes("?") ? "&" : "?"}lang=${encodeURIComponent(language)}` : url;
}

/** The server's refusal at one of its limits. Its message is fit to show. */
export class TooMany extends Error {}

/**
 * The reason for a refusal, from a request that asked for JSON.
 * @param {Response} response
 * @returns {Promise<string>}
 */
export async function reasonOf(response) {
  return (await response.json()).error.message;
}

/**
 * Fetches a path of the site, and fails unless the answer is a success. A limit fails it with a {@link TooMany}.
 * @param {string} url
 */
export async function get(url) {
  const response = await fetch(inLanguage(url), { headers: { Accept: "application/json" } });
  if (response.status === 429) throw new TooMany(await reasonOf(response));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/**
 * Posts JSON to a path of the site, and returns the JSON of its answer. An error's message is fit to show.
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function post(url, body = {}) {
  const request = { method: "POST", headers: { Accept: "application/json" }, body: JSON.stringify(body) };
  const answer = await fetch(inLanguage(url), request)
    .then((response) => response.json())
    .catch(() => ({ error: { message: say("layout.unreachable") } }));
  if (!answer.error) return answer;
  throw new Error(answer.error.message);
}

/**
 * Makes each button with data-copy copy the field that it names.
 * @param {HTMLElement} root
 */
export function mountCopying(root) {
  on(root, "click", "[data-copy]", (button) => {
    /** @type {HTMLInputElement} */ (byId(button.dataset.copy ?? "")).select();
    // The clipboard API is missing on plain HTTP, which is what a classroom has.
    if (!document.execCommand("copy")) return;
    const label = button.textContent ?? "";
    if (label === say("layout.copied")) return;
    button.textContent = say("layout.copied");
    setTimeout(() => button.replaceChildren(label), 2000);
  });
}

/**
 * Makes each form with data-confirm put that question before it is sent.
 * @param {HTMLElement} root
 */
export function mountConfirming(root) {
  on(root, "submit", "form[data-confirm]", (form, event) => confirm(form.dataset.confirm) || event.preventDefault());
}

let complaintTimer = 0;

/**
 * Shows a refusal for a while, or with "" takes it away.
 * @param {string} message
 */
export function complain(message) {
  byId("refusal").textContent = message;
  clearTimeout(complaintTimer);
  if (message) complaintTimer = setTimeout(() => complain(""), 6000);
}
