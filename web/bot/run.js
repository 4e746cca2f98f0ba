// Plays a bot's code against the server, which has the rules. See server/internal/remote.

import { say } from "../layout/messages.js";
import { openLine } from "./line.js";
import { BotError, openSandbox } from "./sandbox.js";

/** @import { Bot } from "./sandbox.js" */
/** @typedef {{dice: number, picture?: {width: number, height: number, deflated: string}}} Opening */
/** @typedef {{ply: number, view: unknown}} Turn */

/**
 * @typedef {object} Listener
 * @property {(text: string) => void} [log] a line from console.log or print
 * @property {(turn: Turn) => void} [turn] the bot is about to be asked for a move
 * @property {(move: string) => void} [move] its answer, which the rules have yet to judge
 * @property {(error: BotError, result: any) => void} fault the bot has failed in the game with that result
 * @property {(message: any) => void} [message] whatever else the server says
 */

/** How many milliseconds a bot gets for its earlier turns. The server waits 30 seconds for a move. */
const CATCH_UP_LIMIT = 15000;

/**
 * Plays until the server says {"done": …}, and returns that. It fails with a BotError if the code has a syntax error,
 * with the signal's reason when that ends it, and otherwise with a message for the visitor. If a field of the
 * form is at fault, the error's cause is its name.
 * @param {Bot & {socket: string, poll?: string, signal: AbortSignal}} run socket and poll are paths
 * @param {Listener} listener
 * @returns {Promise<any>}
 */
export async function runBot({ socket, poll, signal, ...bot }, listener) {
  // The line opens afterwards, so that the server never waits for Python to load.
  const sandbox = await sandboxUnlessStopped(bot, signal);
  sandbox.onlog = listener.log;
  const line = openLine(socket, poll);
  const stop = () => {
    sandbox.close(signal.reason);
    line.close();
  };
  signal.addEventListener("abort", stop);
  /** A game's opening waits for the bot's first turn, which is when a fault can be reported. @type {Opening | undefined} */
  let opening;
  /**
   * In a game that was cut short, the views of the bot's earlier turns. It is shown them again, to get its variables back.
   * @type {unknown[]}
   */
  const earlier = [];
  let lastMove = "";
  /** @type {BotError | undefined} */
  let lastError;

  /** @param {Turn} turn */
  async function answer(turn) {
    listener.turn?.(turn);
    try {
      if (opening) {
        const start = { dice: opening.dice, picture: await unpack(opening.picture) };
        const views = earlier.splice(0);
        opening = undefined;
        signal.throwIfAborted();
        await sandbox.begin(start);
        const limit = performance.now() + CATCH_UP_LIMIT;
        for (const view of views) if (performance.now() < limit) await sandbox.move(view);
      }
      lastMove = await sandbox.move(turn.view);
      listener.move?.(lastMove);
      return { move: lastMove };
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      lastError = error;
      return { fault: error.fault };
    }
  }

  /** @param {{fault?: string, reason?: string}} [result] of a game; it has a reason if the rules refused a move */
  function reportFault(result) {
    if (result?.reason) {
      const message = say("bot.illegal", { move: lastMove.slice(0, 60), reason: result.reason });
      lastError = new BotError("illegal-move", message, sandbox.returnLine);
    }
    if (result?.fault && lastError) listener.fault(lastError, result);
    if (result) lastError = undefined; // a later game may be forfeited on the server's clock
  }

  try {
    for (;;) {
      const message = await line.read();
      signal.throwIfAborted();
      if (!message) throw new Error(say("bot.connection-lost"));
      if ("refusal" in message) throw new Error(message.refusal, { cause: message.input });
      reportFault((message.done ?? message).result);
      if ("done" in message) return message.done;
      if ("start" in message) opening = message.start;
      else if ("earlier" in message) earlier.push(message.earlier);
      else if (!("turn" in message)) listener.message?.(message);
      else line.send({ ply: message.turn.ply, ...(await answer(message.turn)) });
    }
  } finally {
    signal.removeEventListener("abort", stop);
    if (!signal.aborted) stop();
  }
}

/**
 * @param {Bot} bot
 * @param {AbortSignal} signal
 * @returns {ReturnType<typeof openSandbox>}
 */
function sandboxUnlessStopped(bot, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    openSandbox(bot).then((sandbox) => (signal.aborted ? sandbox.close() : resolve(sandbox)), reject);
  });
}

/** @param {Opening["picture"]} picture */
async function unpack(picture) {
  if (!picture) return undefined;
  const bytes = Uint8Array.from(atob(picture.deflated), (letter) => letter.charCodeAt(0));
  // Safari 15 has no DecompressionStream.
  const { unzlibSync } = await import("../../static/vendor/fflate/fflate.min.js");
  return { width: picture.width, height: picture.height, data: new Uint8ClampedArray(unzlibSync(bytes)) };
}
