// The page of a match: it joins the socket, the timeline, the panel and the game's own board.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { Frames } from "./frames.js";
import { mountPanel } from "./panel.js";
import { mountStage } from "./stage.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("./stage.js").Table} Table */

const page = byId("match");
const stage = byId("stage");
const url = page.dataset.url ?? "";

/** The ply that the table must reach before the next turn is taken: Infinity while a turn awaits its answer. */
let awaited = 0;
/**
 * Moves made faster than the server answers. Only a lone player's wait here: in a duel the other moves next.
 * @type {string[]}
 */
let early = [];
const MOST_EARLY = "alone" in page.dataset ? 3 : 0;
let complaintTimer = 0;

/** @param {string} message */
function complain(message) {
  byId("refusal").textContent = message;
  clearTimeout(complaintTimer);
  if (message) complaintTimer = setTimeout(() => complain(""), 6000);
}

/** The ply at which the visitor may move, if they may. */
function turn() {
  const frame = timeline.live;
  return frame?.active && frame.ply >= awaited ? frame.ply : undefined;
}

/** Tells the style sheet and the auto-play buttons what can be done now. */
function reflect() {
  page.classList.toggle("in-past", timeline.inPast);
  page.classList.toggle("awaiting", awaited === Infinity);
  page.classList.toggle("your-turn", turn() !== undefined);
  const idle = String(!timeline.live?.active);
  for (const button of page.querySelectorAll("#auto button")) button.setAttribute("aria-disabled", idle);
  if (!timeline.live?.active) early = [];
  const move = turn() !== undefined && early.shift();
  if (move) take({ move });
}

/** @param {string} move */
function play(move) {
  if (turn() !== undefined) take({ move });
  else if (timeline.live?.active && early.length < MOST_EARLY) early.push(move);
}

/** @param {{move: string} | {strategy: string, plies: number}} action */
function take(action) {
  const ply = turn();
  if (ply === undefined) return;
  awaited = Infinity;
  complain("");
  reflect();
  connection.send({ ply, ...action });
}

const redrawPanel = mountPanel({
  url,
  complain,
  shown: () => timeline.shown,
  autoPlay: (strategy, plies) => take({ strategy, plies }),
});

const timeline = new Timeline(new Frames(url), {
  complain,
  panel(html) {
    redrawPanel(html);
    reflect();
  },
  show(frame, jump) {
    stage.dataset.ply = String(frame.ply);
    draw(frame.html, { active: frame.active, jump });
    if (byId("announcer").textContent !== frame.say) byId("announcer").textContent = frame.say;
    reflect();
  },
});

const draw = await mountStage(stage, page.dataset.game ?? "", { play, playing: () => timeline.playing });

const connection = new Connection(`${url}/ws`, {
  push(push, first) {
    // A server that lost power may come back a move behind what it had answered.
    if (first && awaited !== Infinity) awaited = 0;
    timeline.add(push, first);
  },
  answer({ refusal, ply }) {
    awaited = ply;
    if (refusal) early = [];
    complain(refusal ?? "");
    reflect();
  },
  state(state) {
    const sign = byId("connection");
    const text = state === "live" ? "Live" : "Reconnecting…";
    sign.dataset.state = state;
    if (sign.textContent !== text) sign.textContent = text;
  },
});

// The page works from what it was served with, even if the socket never opens.
const served = { ply: Number(page.dataset.ply), active: "active" in page.dataset, playing: "playing" in page.dataset };
timeline.add({ frame: { ...served, html: stage.innerHTML, say: "", delay: 0 }, panel: byId("panel").innerHTML }, true);
