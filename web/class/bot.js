// In a round for bots: plays the code on the desk against the round's secret seeds.

import { byId, complain, on } from "../dom.js";
import { mountDesk } from "../editor/desk.js";
import { runBot } from "../editor/run.js";
import { BotError } from "../editor/sandbox.js";

const desk = mountDesk(() => {});
let running = false;

on(byId("class"), "click", "#hand-in", async ({ dataset: { round } }) => {
  if (running) return;
  const stop = new AbortController();
  const bot = `${byId("class").dataset.url}/bot`;
  const paths = { socket: `${bot}?round=${round}`, poll: `${bot}/poll?round=${round}`, worker: desk.worker };
  let lastMove = "";
  /** @type {BotError | undefined} */
  let fault;
  running = true;
  desk.complain(undefined);
  try {
    await runBot(
      { code: desk.editor.code, ...paths, signal: stop.signal },
      {
        log() {},
        move: (move) => {
          lastMove = move;
        },
        fault: (error) => {
          fault = error;
        },
        // One fault costs one seed, and not all of them.
        message({ result }) {
          if (result.reason)
            stop.abort(new BotError("crashed", `“${lastMove.slice(0, 60)}” is illegal. ${result.reason}`));
          else if (result.fault) stop.abort(fault);
        },
      },
    );
  } catch (error) {
    if (!(error instanceof BotError)) return complain(error instanceof Error ? error.message : String(error));
    desk.complain(error);
    byId("editor-problem").scrollIntoView({ block: "nearest" });
  } finally {
    running = false;
  }
});
