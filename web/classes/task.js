// One task of a student's homework. The server keeps everything, so a reload or another device goes on from the same place.

import { byId, complain, morph, on, timeout } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { fit } from "../table/fit.js";
import { Player } from "../table/player.js";
import { pressMoves } from "../table/press.js";
import { mountStage } from "../table/stage.js";

/** @typedef {{ply: number, html: string, say: string, active: boolean, delay: number}} Frame */

/**
 * @typedef {object} Reply
 * @property {string} [refusal] why nothing has happened
 * @property {string} [chosen] an answer in words
 * @property {string[]} [hints]
 * @property {Frame[]} [frames]
 * @property {number} ply
 * @property {string} [steps] HTML
 * @property {string} [foot] HTML
 */

const page = byId("exercise");
const stage = document.getElementById("stage");
const { asks, game = "" } = page.dataset;

let ply = Number(page.dataset.ply);
let active = "open" in page.dataset && (asks === "move" || asks === "play");
let busy = false;
/** The answer that is waiting to be handed in. */
let chosen = "";
/** The hints for this position that have not been shown yet. @type {string[] | undefined} */
let hints;

/**
 * Asks the server, and acts on its reply. If there is none, everything stays as it was.
 * @param {{answer?: string, check?: boolean, hint?: boolean}} turn
 * @param {(reply: Reply) => unknown} act
 */
async function ask(turn, act) {
  if (busy) return;
  busy = true;
  pressMoves();
  reflect();
  const request = { method: "POST", headers: { Accept: "application/json" }, body: JSON.stringify({ ...turn, ply }) };
  const reply = await fetch(location.pathname, { ...request, signal: timeout(30_000) })
    .then((response) => response.json())
    .catch(() => ({ refusal: say("classes.not-sent") }));
  const refusal = reply.refusal ?? reply.error?.message ?? "";
  complain(refusal);
  if (!refusal) await act(reply);
  busy = false;
  reflect();
}

function reflect() {
  page.classList.toggle("awaiting", busy);
  page.classList.toggle("your-turn", active && !busy);
}

/**
 * Only the first answer counts, so it is shown in words before it is handed in.
 * @param {string} answer
 * @param {string} words
 */
function choose(answer, words) {
  chosen = answer;
  byId("chosen").textContent = asks === "move" ? say("classes.chosen", { answer: words }) : "";
  for (const choice of page.querySelectorAll("[data-choice]")) {
    choice.setAttribute("aria-pressed", String(choice.getAttribute("data-choice") === answer));
  }
  byId("hand-in").removeAttribute("disabled");
}

/** @param {Reply} reply */
async function present(reply) {
  const frames = reply.frames ?? [];
  ply = reply.ply;
  hints = undefined;
  active = frames.at(-1)?.active ?? false;
  await player.playAll(frames);
  byId("announcer").textContent = frames.map((frame) => frame.say).join(" ");
  morph(byId("steps"), reply.steps ?? "");
  morph(byId("foot"), reply.foot ?? "");
  if (asks === "read") return byId("next").click();
  const result = document.getElementById("result");
  result?.focus({ preventScroll: true });
  result?.scrollIntoView({ block: "nearest" });
}

/** @param {string} move */
function play(move) {
  if (!active) return;
  if (asks === "play") ask({ answer: move }, present);
  else ask({ answer: move, check: true }, (reply) => choose(move, reply.chosen ?? ""));
}

function showHint() {
  byId("hints").replaceChildren(Object.assign(document.createElement("li"), { textContent: hints?.shift() }));
  byId("hint").hidden = hints?.length === 0;
}

/** A board has its own buttons, so all of it must be in sight, above any that stick to the foot of the screen. */
function fitBoard() {
  const board = stage?.querySelector(".board");
  const bar = page.querySelector(".exercise-bar");
  const reserved = bar && getComputedStyle(bar).position === "sticky" ? bar.scrollHeight : 0;
  if (stage && board) fit(stage, board, { reserved });
}

const draw = stage && (await mountStage(stage, game, { play, playing: () => active }));
/** @type {Player<Frame>} */
const player = new Player({ show: (frame) => draw?.(frame.html, { active: frame.active }) });

on(page, "click", "[data-choice]", (button) => choose(button.dataset.choice ?? "", button.textContent ?? ""));
on(page, "click", "#hand-in", () => ask({ answer: chosen }, present));
on(page, "click", "#hint", () => {
  if (hints) return showHint();
  ask({ hint: true }, (reply) => {
    hints = reply.hints;
    showHint();
  });
});

if (stage) draw?.(stage.innerHTML, { active, jump: true });
byId("steps").querySelector("[aria-current=true]")?.scrollIntoView({ inline: "center", block: "nearest" });
addEventListener("resize", fitBoard);
document.fonts.addEventListener("loadingdone", fitBoard);
fitBoard();
reflect();
page.dataset.ready = "";
