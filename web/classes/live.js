// What the pages of a class share: the server sends each part of the page when it changes, and this puts it in place.

import { Connection, showState } from "../layout/connection.js";
import { byId, complain, morph } from "../layout/dom.js";

/** @typedef {{id: string, html: string, data?: any}} Part */

/**
 * Connects the page, and returns the function that sends a message and gives its refusal, or "" if there was none.
 * @param {string} role
 * @param {Record<string, (part: Part) => void>} handlers for the parts that are more than HTML
 * @param {() => void} [changed] called after each batch of parts
 * @returns {(message: object) => Promise<string>}
 */
export function goLive(role, handlers, changed) {
  /** @type {((refusal: string) => void)[]} */
  const asked = [];
  /** @type {typeof handlers} */
  const own = { ...handlers, language };
  /** @type {Connection<{parts: Part[]}>} */
  const connection = new Connection(`${byId("class").dataset.url}/${role}`, {
    push({ parts }) {
      for (const part of parts) (own[part.id.replace(/\d+$/, "")] ?? place)(part);
      changed?.();
    },
    answer: ({ refusal }) => asked.shift()?.(refusal ?? ""),
    state: showState,
    // The form that deletes a class leads to the same page, so it does not matter which of the two comes first.
    gone(code) {
      if (code !== "not-found") return location.reload();
      location.replace(`${byId("class").dataset.base}/${role === "teacher" ? "class" : "join"}?deleted`);
    },
  });
  return (message) =>
    new Promise((resolve) => {
      complain("");
      asked.push(resolve);
      connection.send(message);
    });
}

/** @param {Part} part */
function place({ id, html }) {
  morph(byId(id), html);
}

/**
 * Follows the class into another language.
 * @param {Part} part
 */
async function language({ data }) {
  if (data !== document.documentElement.lang) (await import("../layout/carry.js")).leave();
}

let ticking = 0;

/**
 * Counts down by the page's own clock, which need not agree with the server's.
 * @param {Part} part
 */
export function timer({ data: { left, held } }) {
  const end = Date.now() + left;
  const show = () => {
    const seconds = Math.max(0, Math.ceil((held ? left : end - Date.now()) / 1000));
    byId("timer").textContent = left ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "";
    byId("timer").classList.toggle("late", seconds <= 10);
  };
  clearInterval(ticking);
  if (left && !held) ticking = setInterval(show, 250);
  show();
}
