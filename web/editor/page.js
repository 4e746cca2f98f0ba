// The editor's page: it plays the visitor's code in one match or over a set of seeds, and shows what came of it.

import { mountEditor } from "../bot/editor.js";
import { spellInPython } from "../bot/python.js";
import { runBot } from "../bot/run.js";
import { BotError } from "../bot/sandbox.js";
import { byId, get, submit, TooMany } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { mountControls } from "../table/controls.js";
import { Player } from "../table/player.js";
import { mountStage } from "../table/stage.js";
import { Output } from "./output.js";
import { Results } from "./results.js";

/** @import { Frame } from "../table/frames.js" */
/** @import { Result } from "./results.js" */

const page = byId("editor");
const stage = byId("editor-stage");
const form = /** @type {HTMLFormElement} */ (byId("editor-form"));
const output = new Output(byId("editor-output"));
const editor = mountEditor(() => submit(form));
const draw = await mountStage(stage, page.dataset.game ?? "", { play() {}, playing: () => false });

/**
 * What is being played now. A game of a set can be watched as one match while the set goes on.
 * @type {Map<"match" | "seeds", AbortController>}
 */
const running = new Map();
/** The run that was started last, which has the console and the table. @type {AbortController | undefined} */
let current;
/** The bot's turns in the match on the table, by ply. @type {{view: unknown, language: string, move?: string}[]} */
let turns = [];
/** What to do when the match's last frame is first shown. Any sooner, it would give the ending away. */
let showEnding = () => {};

/** @type {Player<Frame>} */
const player = new Player({
  longest: 15000,
  show(frame, jump) {
    stage.dataset.ply = String(frame.ply);
    draw(frame.html, { jump: jump || frame.ply === 0 });
    showTurn(frame.ply);
    if (!player.moving) byId("editor-announcer").textContent = frame.say;
    if (player.atEnd) showEnding();
  },
});
mountControls(
  player,
  { toggle: "editor-pause", slider: "editor-ply", count: "editor-ply-count" },
  say("editor.play-moves"),
);
player.addEventListener("change", () => byId("editor-timeline").toggleAttribute("hidden", !player.latest));

/**
 * Shows the view and the answer of the bot's latest turn at a ply.
 * @param {number} ply
 */
function showTurn(ply) {
  const at = turns.findLastIndex((turn, i) => turn && i <= ply);
  const turn = turns[at];
  const spell = turn?.language === "python" ? spellInPython : JSON.stringify;
  const fields = Object.entries(turn?.view ?? {}).map(([name, value]) => `view.${name} = ${spell(value)}`);
  const answer = turn?.move === undefined ? [] : ["", say("editor.answered", { move: turn.move })];
  byId("editor-view").textContent = turn
    ? [say("editor.given", { move: at + 1 }), ...fields, ...answer].join("\n")
    : say("editor.given-nothing");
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
  const code = editor.code();
  const language = editor.language();
  let ply = 0;
  let failed = false;

  /**
   * Tells of a run's first fault. The rest are on their tiles.
   * @param {BotError} error
   * @param {Result} result
   */
  function fault(error, { seed }) {
    if (failed || current !== run) return;
    failed = true;
    // A line number is of no use once the code has changed.
    const line = editor.code() === code ? error.line : undefined;
    editor.complain({ message: say("editor.fault", { seed, move: ply + 1, problem: error.message }), line });
    bringIntoSight("editor-problem");
  }

  current = run;
  running.set(socket, run);
  byId("editor-stop").setAttribute("aria-disabled", "false");
  byId("editor-refusal").hidden = byId("editor-end").hidden = byId("editor-given").hidden = true;
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  editor.complain(undefined);
  output.clear();
  player.clear();
  turns = [];
  showEnding = () => {};
  try {
    return await runBot(
      { code, language, socket: `${page.dataset.url}/${socket}?${query}`, worker: editor.worker, signal: run.signal },
      {
        log: (text) => current === run && output.add(say("editor.log-move", { move: ply + 1 }), text),
        turn(turn) {
          ply = turn.ply;
          if (socket === "match") turns[ply] = { view: turn.view, language };
        },
        move: (move) => Object.assign(turns[ply] ?? {}, { move }),
        fault,
        message: hear,
      },
    );
  } catch (error) {
    if (current === run) player.end();
    if (run.signal.aborted) return;
    if (error instanceof BotError) {
      editor.complain(error);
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
    player.add(frame);
    if (frame.ply > 0) return;
    byId("editor-table").hidden = byId("editor-given").hidden = false;
    bringIntoSight("editor-table");
  });
  if (!done) return;
  showEnding = async () => {
    const mine = current;
    showEnding = () => {};
    byId("editor-seed").textContent = say("editor.seed", { seed: done.result.seed });
    byId("editor-replay").setAttribute("href", done.url);
    byId("editor-standings").replaceChildren();
    byId("editor-end").hidden = false;
    if (done.result.fault || !("alone" in page.dataset)) return;
    const standings = await get(`${done.url}/comparison`).then(
      (response) => response.text(),
      (error) => {
        const textContent = say("editor.no-comparison", { reason: error instanceof TooMany ? error.message : "" });
        return Object.assign(document.createElement("p"), { className: "note", textContent }).outerHTML;
      },
    );
    if (current === mine) byId("editor-standings").innerHTML = standings;
  };
  if (done.result.fault) player.go(Infinity);
  player.end();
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
  byId("editor-announcer").textContent = say("editor.set-ended", {
    summary: byId("editor-summary").textContent,
    stopped: byId("editor-stopped").textContent,
  });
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
