// The page of a match: it joins the socket, the table and the panel, and takes the visitor's turns.

import { showState } from "../layout/connection.js";
import { byId, complain } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { connect } from "../table/draft.js";
import { mountHints, mountRetry } from "../table/hints.js";
import { pressMoves } from "../table/press.js";
import { showWaiting } from "../table/waiting.js";
import { mountPanel } from "./panel.js";
import { mountTable } from "./table.js";

const page = byId("match");

/** The ply that the table must reach before the next turn is taken: Infinity while a turn awaits its answer. */
let awaited = 0;
/** The move that awaits its answer, or "" if a strategy is to make it. */
let sent = "";
/**
 * Moves made faster than the server answers. Only a lone player's wait here: in a duel the other moves next.
 * @type {string[]}
 */
let early = [];
const MOST_EARLY = "alone" in page.dataset ? 3 : 0;

/** The ply at which the visitor may move, if they may. */
function turn() {
  const frame = player.live;
  return frame?.active && frame.ply >= awaited ? frame.ply : undefined;
}

/** Tells the style sheet and the panel's buttons what can be done now. */
function reflect() {
  page.classList.toggle("awaiting", awaited === Infinity);
  page.classList.toggle("your-turn", turn() !== undefined);
  const idle = String(!player.live?.active);
  for (const button of page.querySelectorAll("#auto button")) button.setAttribute("aria-disabled", idle);
  reflectHints();
  if (!player.live?.active) early = [];
  const move = turn() !== undefined && early.shift();
  if (move) take({ move });
  else showWaiting(awaited === Infinity ? [sent, ...early] : early);
}

/** @param {string} move */
function play(move) {
  if (turn() !== undefined) return take({ move });
  if (!player.live?.active || MOST_EARLY === 0) return;
  if (early.length === MOST_EARLY) return complain(say("matches.too-many-waiting"));
  early.push(move);
  reflect();
}

/** @param {{move: string} | {strategy: string, plies: number}} action */
function take(action) {
  const ply = turn();
  if (ply === undefined) return;
  pressMoves();
  awaited = Infinity;
  sent = "move" in action ? action.move : "";
  complain("");
  reflect();
  connection.send({ ply, ...action });
}

const { url, player, chart, receive, start } = await mountTable({
  play,
  panel(html) {
    redrawPanel(html);
    reflect();
  },
  shown() {
    assessRetry(player.shown);
    reflect();
  },
});

const redrawPanel = mountPanel({
  url,
  complain,
  autoPlay: (strategy, plies) => take({ strategy, plies }),
  go: (ply) => player.go(ply),
  mark: (marks) => chart.mark(marks),
});
const reflectHints = mountHints({ url, turn, play, complain });
const assessRetry = mountRetry({ url, turn, play, complain });

const connection = connect(url, {
  /** @param {import("./table.js").Push} push */
  push(push, first) {
    // A server that lost power may come back a move behind what it had answered.
    if (first && awaited !== Infinity) awaited = 0;
    receive(push, first);
  },
  answer({ refusal, ply }) {
    awaited = ply;
    if (refusal) early = [];
    complain(refusal ?? "");
    reflect();
  },
  state: showState,
});

await start();

const classPage = document.getElementById("to-class")?.getAttribute("href");
if (classPage) (await import("./follow.js")).followClass(classPage);
