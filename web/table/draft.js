// The page of a position's link shows a draft: a match that the server stores only once its player does something in it.

import { Connection } from "../layout/connection.js";
import { complain, post } from "../layout/dom.js";

/** @import { Listener } from "../layout/connection.js" */

/** Its data-draft is where to ask for the match to be stored, until that has been done. */
const page = /** @type {HTMLElement | null} */ (document.querySelector("[data-draft]"));

/** @type {Promise<void> | undefined} */
let storing;

export function isDraft() {
  return page?.dataset.draft !== undefined;
}

/** Sees to it that the server has the match. An error's message is fit to show. */
export async function stored() {
  if (!page?.dataset.draft) return;
  storing ??= post(page.dataset.draft)
    .then(() => {
      delete page.dataset.draft;
      // An embedded game has no cookie to come back by, so a reload starts another.
      if (!page.dataset.ticket) history.replaceState(null, "", page.dataset.url);
      page.dispatchEvent(new Event("stored"));
    })
    .finally(() => {
      storing = undefined;
    });
  await storing;
}

/**
 * A {@link Connection} that opens once the match is stored, which the first message brings about.
 * @template Push
 * @param {string} url the match's page
 * @param {Listener<Push>} listener
 * @param {string} [query]
 * @returns {{send(message: {ply: number} & Record<string, unknown>): void}}
 */
export function connect(url, listener, query) {
  if (!page) return new Connection(url, listener, query);
  listener.state("live"); // the board can be played on
  /** @type {Connection<Push>} */
  let connection;
  page.addEventListener("stored", () => {
    connection = new Connection(url, listener, query);
  });
  return {
    send(message) {
      stored().then(
        () => connection.send(message),
        (error) => listener.answer({ answer: true, refusal: error.message, ply: message.ply }),
      );
    },
  };
}

// A form that acts on the match, as to give up, waits for it. The form's own listeners, which may ask first, come before.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!isDraft() || event.defaultPrevented || !form.getAttribute("action")?.startsWith(page?.dataset.url ?? "")) return;
  event.preventDefault();
  const { name, value } = /** @type {HTMLButtonElement | null} */ (event.submitter) ?? {};
  if (name) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  stored().then(
    () => form.submit(),
    (error) => complain(error.message),
  );
});
