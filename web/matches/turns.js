// A table that is played on: it joins the table to the match's socket, and takes the visitor's turns.

import { showState } from "../layout/connection.js";
import { byId, complain } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { connect } from "../table/draft.js";
import { pressMoves } from "../table/press.js";
import { showWaiting } from "../table/waiting.js";
import { mountTable } from "./table.js";

/**
 * What a page adds to its table. None of these is called before `start`.
 * @typedef {object} Page
 * @property {(panel: string) => void} [panel] a new panel is due
 * @property {() => void} [shown] a frame has been put on the table
 * @property {() => void} [changed] what the visitor can do may have changed
 * @property {null} [keys] turns the player's keys off
 */

/** @param {Page} hooks */
export async function mountTurns(hooks) {
  const page = byId("match");
  const mostEarly = "alone" in page.dataset ? 3 : 0;
  /** The ply that the table must reach before the next turn is taken: Infinity while a turn awaits its answer. */
  let awaited = 0;
  /** The move that awaits its answer, or "" if a strategy is to make it. */
  let sent = "";
  /**
   * Moves made faster than the server answers. Only a lone player's wait here: in a duel the other moves next.
   * @type {string[]}
   */
  let early = [];
  /** @type {ReturnType<typeof connect> | undefined} */
  let connection;

  const table = await mountTable({
    play,
    keys: hooks.keys,
    panel(html) {
      hooks.panel?.(html);
      reflect();
    },
    shown() {
      hooks.shown?.();
      reflect();
    },
  });
  const { player } = table;

  /** The ply at which the visitor may move, if they may. */
  function turn() {
    const frame = player.live;
    return frame?.active && frame.ply >= awaited ? frame.ply : undefined;
  }

  /** Tells the style sheet and the page what can be done now. */
  function reflect() {
    page.classList.toggle("awaiting", awaited === Infinity);
    page.classList.toggle("your-turn", turn() !== undefined);
    hooks.changed?.();
    if (!player.live?.active) early = [];
    const move = turn() !== undefined && early.shift();
    if (move) take({ move });
    else showWaiting(awaited === Infinity ? [sent, ...early] : early);
  }

  /** @param {string} move */
  function play(move) {
    if (turn() !== undefined) return take({ move });
    if (!player.live?.active || mostEarly === 0) return;
    if (early.length === mostEarly) return complain(say("matches.too-many-waiting"));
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
    connection?.send({ ply, ...action });
  }

  function start() {
    connection = connect(
      table.url,
      {
        /** @param {import("./table.js").Push} push */
        push(push, first) {
          // A server that lost power may come back a move behind what it had answered.
          if (first && awaited !== Infinity) awaited = 0;
          table.receive(push, first);
        },
        answer({ refusal, ply }) {
          awaited = ply;
          if (refusal) early = [];
          complain(refusal ?? "");
          reflect();
        },
        state: showState,
      },
      table.viewer,
    );
    return table.start();
  }

  return { ...table, turn, play, take, start };
}
