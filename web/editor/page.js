// The editor's page: it plays the code on the desk in one match or over a set of seeds, and shows what came of it.

import { mountDesk } from "../bot/editor.js";
import { runBot } from "../bot/run.js";
import { BotError } from "../bot/sandbox.js";
import { byId, get, TooMany } from "../layout/dom.js";
import { mountStage } from "../table/stage.js";
import { Output } from "./output.js";
import { Reel } from "./reel.js";
import { Results } from "./results.js";

/** @import { Result } from "./results.js" */

const page = byId("editor");
const stage = byId("editor-stage");
const form = /** @type {HTMLFormElement} */ (byId("editor-form"));
const output = new Output(byId("editor-output"));
const desk = mountDesk(() => form.requestSubmit());
const draw = await mountStage(stage, page.dataset.game ?? "", { play() {}, playing: () => false });

/**
 * What is being played now. A game of a set can be watched as one match while the set goes on.
 * @type {Map<"match" | "seeds", AbortController>}
 */
const running = new Map();
/** The run that was started last, which has the console and the table. @type {AbortController | undefined} */
let current;
/** The bot's turns in the match on the table, by ply. @type {{view: unknown, move?: string}[]} */
let turns = [];
/** What to do when the match's last frame is first shown. Any sooner, it would give the ending away. */
let finale = () => {};

const reel = new Reel((frame, { jump, last, paused }) => {
  stage.dataset.ply = String(frame.ply);
  draw(frame.html, { jump });
  showTurn(frame.ply);
  if (paused) byId("editor-announcer").textContent = frame.say;
  if (last) finale();
});

/**
 * Shows the view and the answer of the bot's latest turn at a ply.
 * @param {number} ply
 */
function showTurn(ply) {
  const at = turns.findLastIndex((turn, i) => turn && i <= ply);
  const turn = turns[at];
  const fields = Object.entries(turn?.view ?? {}).map(([name, value]) => `view.${name} = ${JSON.stringify(value)}`);
  const answer = turn?.move === undefined ? [] : ["", `It answered: ${turn.move}`];
  byId("editor-view").textContent = turn ? [`For move ${at + 1}:`, ...fields, ...answer].join("\n") : "Nothing yet.";
}

/** @param {string} id */
function bringIntoSight(id) {
  byId(id).scrollIntoView({ block: "nearest" });
}

function stop() {
  for (const run of running.values()) run.abort();
}

/**
 * Plays the code against one of the page's two sockets, in place of what was being played on that one.
 * @param {"match" | "seeds"} socket
 * @param {URLSearchParams} query
 * @param {(message: any) => void} hear
 * @returns {Promise<any>} the server's last word, or undefined if it did not come to that
 */
async function play(socket, query, hear) {
  running.get(socket)?.abort();
  const run = new AbortController();
  const { code } = desk.editor;
  const game = { ply: 0, move: "", error: /** @type {BotError | undefined} */ (undefined) };
  let failed = false;

  /**
   * Tells of a run's first fault. The rest are on their tiles.
   * @param {Result} result
   */
  function judge({ fault, reason, seed }) {
    if (!fault || failed || current !== run) return;
    failed = true;
    const what = game.error && !reason ? game.error.message : `“${game.move.slice(0, 60)}” is illegal. ${reason}`;
    // A line number is of no use once the code has changed.
    const line = !reason && desk.editor.code === code ? game.error?.line : undefined;
    desk.complain({ message: `Seed ${seed}, move ${game.ply + 1}: ${what}`, line });
    bringIntoSight("editor-problem");
  }

  current = run;
  running.set(socket, run);
  byId("editor-stop").setAttribute("aria-disabled", "false");
  byId("editor-refusal").hidden = byId("editor-end").hidden = byId("editor-sight").hidden = true;
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  desk.complain(undefined);
  output.clear();
  reel.clear();
  turns = [];
  finale = () => {};
  try {
    const done = await runBot(
      { code, socket: `${page.dataset.url}/${socket}?${query}`, worker: desk.worker, signal: run.signal },
      {
        log: (text) => current === run && output.add(`move ${game.ply + 1}`, text),
        turn({ ply, view }) {
          game.ply = ply;
          if (socket === "match") turns[ply] = { view };
        },
        move(move) {
          game.move = move;
          Object.assign(turns[game.ply] ?? {}, { move });
        },
        fault(error) {
          game.error = error;
        },
        message(message) {
          hear(message);
          if (message.result) judge(message.result);
        },
      },
    );
    if (done.result) judge(done.result);
    return done;
  } catch (error) {
    if (current === run) reel.end();
    if (run.signal.aborted) return;
    if (error instanceof BotError) {
      desk.complain(error);
      bringIntoSight("editor-problem");
    } else {
      byId("editor-refusal").textContent = error instanceof Error ? error.message : String(error);
      byId("editor-refusal").hidden = false;
      if (!failed) bringIntoSight("editor-refusal");
      const field = error instanceof Error && error.cause && form.elements.namedItem(String(error.cause));
      if (field instanceof HTMLElement) {
        field.setAttribute("aria-invalid", "true");
        field.focus();
      }
    }
  } finally {
    if (running.get(socket) === run) running.delete(socket);
    byId("editor-stop").setAttribute("aria-disabled", String(running.size === 0));
  }
}

/** @param {URLSearchParams} query */
async function playMatch(query) {
  /** @type {{url: string, result: Result} | undefined} */
  const done = await play("match", query, ({ frame }) => {
    reel.add(frame);
    if (frame.ply > 0) return;
    byId("editor-table").hidden = byId("editor-sight").hidden = false;
    bringIntoSight("editor-table");
  });
  if (!done) return;
  finale = async () => {
    const mine = current;
    finale = () => {};
    byId("editor-seed").textContent = `Seed ${done.result.seed}`;
    byId("editor-replay").setAttribute("href", done.url);
    byId("editor-standings").replaceChildren();
    byId("editor-end").hidden = false;
    if (done.result.fault || !("alone" in page.dataset)) return;
    const standings = await get(`${done.url}/comparison`).then(
      (response) => response.text(),
      (error) => {
        const why = error instanceof TooMany ? error.message : "";
        return `<p class="note">The strategies’ results on this seed could not be fetched. ${why}</p>`;
      },
    );
    if (current === mine) byId("editor-standings").innerHTML = standings;
  };
  if (done.result.fault) reel.go(Infinity);
  reel.end();
}

/** @param {URLSearchParams} query */
async function playSeeds(query) {
  /** @type {Results | undefined} */
  let results;
  const done = await play("seeds", query, ({ run, result, summary }) => {
    if (!run) return results?.add(result, summary);
    results = new Results(run, ({ seed, seat, opponent = "" }) => {
      playMatch(new URLSearchParams({ ...Object.fromEntries(query), seed, seat: String(seat), opponent }));
    });
    byId("editor-table").hidden = true;
    bringIntoSight("editor-set");
  });
  // Another set may have taken the card.
  if (!results || running.has("seeds")) return;
  if (!done) results.stopped();
  byId("editor-announcer").textContent = `${byId("editor-summary").textContent}. ${byId("editor-stopped").textContent}`;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  stop();
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (query.get("mode") === "seeds") return playSeeds(query);
  byId("editor-set").hidden = true;
  playMatch(query);
});
byId("editor-stop").addEventListener("click", stop);
page.dataset.ready = "";
