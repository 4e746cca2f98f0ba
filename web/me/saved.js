// A visitor's progress and bots, which the server keeps. templates/layout/saved.templ says which of them a page has.
//
// Reading and writing never wait. A change is kept in the browser until the server has it, and the server merges it
// with whatever another device has saved meanwhile.

import { byId, get, post } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { atRisk, dropUnsent, keepUnsent, unsent, unsentNames } from "./unsent.js";

/** Milliseconds until a change that could not be sent is tried again. Each failure doubles it, up to the longest. */
const FIRST_WAIT = 2000;
const LONGEST_WAIT = 60_000;

const { url = "", prefix = "" } = byId("saved").dataset;
const tabs = new BroadcastChannel(url);
/** @type {(() => void)[]} */
const listeners = [];

/** What the server has, as far as this page knows. */
let items = window.SAVED?.items ?? {};
/** Why the last attempt to send left something behind, or "". */
let problem = "";
let sending = Promise.resolve();
/** It rises with each change to items, so that an answer which was overtaken can be told. */
let news = 0;
let wait = FIRST_WAIT;
let timer = 0;

/**
 * An item's value, or null.
 * @param {string} name
 * @returns {any}
 */
export const read = (name) => JSON.parse(unsent(name)?.value ?? items[name]?.value ?? "null");

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} [delay] milliseconds to wait for further changes before sending
 */
export function write(name, value, delay = 0) {
  keepUnsent(name, { value: JSON.stringify(value), base: unsent(name)?.base ?? items[name]?.revision ?? 0 });
  sendIn(delay);
}

/**
 * Tells of changes that were made elsewhere, and of each attempt to send.
 * @param {() => void} listener
 */
export function watch(listener) {
  listeners.push(listener);
}

/**
 * How far some items are from being safe on the server.
 * @param {string} start of their names
 */
export function progressOf(start) {
  const waiting = unsentNames().some((name) => name.startsWith(start) && unsent(name));
  return { waiting, problem: waiting ? problem : "", atRisk: atRisk() };
}

/** Deletes the progress in lessons. It fails with a message that is fit to show. */
export async function forgetLessons() {
  for (const name of unsentNames()) if (name.startsWith("learn:")) dropUnsent(name);
  await sending;
  await post(`${url}/forget-lessons`);
  await refresh();
}

function tell() {
  for (const listener of listeners) listener();
}

/** @param {number} delay */
function sendIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    sending = sending.then(sendAll);
  }, delay);
}

async function sendAll() {
  let failure = "";
  for (const name of unsentNames()) {
    await send(name).catch((error) => {
      failure = error.message;
    });
  }
  problem = failure;
  if (problem) sendIn(wait);
  wait = problem ? Math.min(2 * wait, LONGEST_WAIT) : FIRST_WAIT;
  tell();
}

/** @param {string} name */
async function send(name) {
  const change = unsent(name);
  if (!change) return;
  let answer = await post(url, { name, ...change });
  if (answer.again) answer = await post(url, { name, ...change });
  if (answer.again) throw new Error(say("me.no-cookie"));
  receive(answer.items);
  tabs.postMessage(answer.items);
  const latest = unsent(name);
  if (latest?.value === change.value) dropUnsent(name);
  else if (latest) keepUnsent(name, { ...latest, base: items[name]?.revision ?? 0 });
}

/** @param {typeof items} changed */
function receive(changed) {
  items = { ...items, ...changed };
  news++;
}

/** Asks again for what the server has, which another device may have changed. */
async function refresh() {
  const before = news;
  const answer = await (await get(`${url}?prefix=${encodeURIComponent(prefix)}`)).json();
  if (news === before) items = answer.items;
  tell();
}

// What the page shows stays true enough while the server cannot be reached.
const catchUp = () => refresh().catch(() => {});

tabs.addEventListener("message", ({ data }) => {
  receive(data);
  tell();
});
// Another tab has made a change. When it removes one, its message brings the item.
addEventListener("storage", ({ newValue }) => newValue !== null && tell());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) sending = sending.then(sendAll);
  else catchUp();
});
addEventListener("online", () => sendIn(0));
addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
sendIn(0);
