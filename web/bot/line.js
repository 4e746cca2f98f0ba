// A bot's line to the server: a socket, or where none gets through, a request for each move.

import { timeout } from "../layout/dom.js";

/** A socket that has said nothing by then may be held by a proxy. */
const SOCKET_WAIT = 5000;
/** The least time between two requests, so that a whole class's bots stay within its address's allowance. */
const POLL_EVERY = 100;
/** How long a bot that has no game yet waits before it asks again. */
const WAITING_EVERY = 1000;
const ANSWER_WAIT = 30000;

/**
 * @typedef {object} Line
 * @property {() => Promise<any>} read the next message, or undefined once the line is lost or closed
 * @property {(message: object) => void} send
 * @property {() => void} close it ends a read at once, where closing a dead socket takes long
 */

/**
 * @param {string} path the socket's
 * @param {string} [poll] where requests can stand in for it
 * @returns {Line}
 */
export function openLine(path, poll) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}`);
  const closed = new AbortController();
  /** @type {(message?: object) => void} */
  let hear;
  const inbox = new ReadableStream({
    start(queue) {
      hear = (message) => queue.enqueue(message);
    },
  }).getReader();
  /** @type {(message?: object) => void} */
  let send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  let fallback = poll;
  const timer = poll ? setTimeout(lose, SOCKET_WAIT) : undefined;

  function dropSocket() {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose() {
    dropSocket();
    if (!fallback) return hear();
    send = poller(fallback, closed.signal, hear);
    send();
  }

  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    fallback = undefined;
    hear(JSON.parse(data));
  };
  return {
    read: async () => (await inbox.read()).value,
    send: (message) => send(message),
    close() {
      dropSocket();
      closed.abort();
      hear();
    },
  };
}

/**
 * A request that fails is not sent again, since it may have been played. Handing the bot in again goes on from there.
 * @param {string} path
 * @param {AbortSignal} closed
 * @param {(message?: object) => void} hear
 */
function poller(path, closed, hear) {
  let due = 0;
  /** @param {object} [message] */
  return async function poll(message) {
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, due - performance.now())));
    if (closed.aborted) return;
    due = performance.now() + POLL_EVERY;
    try {
      const response = await fetch(path, {
        method: "POST",
        headers: { Accept: "application/json" },
        body: JSON.stringify({ message }),
        signal: timeout(ANSWER_WAIT),
      });
      const { messages, error } = await response.json();
      for (const news of messages ?? [{ refusal: error.message }]) hear(news);
      if (messages?.at(-1)?.waiting) setTimeout(poll, WAITING_EVERY);
    } catch {
      hear();
    }
  };
}
