// The page of a step or a puzzle. It holds the moves made so far; the server derives the rest, and judges.

import { byId, on, reasonOf, timeout } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { stored } from "../me/unsent.js";
import { Player } from "../table/player.js";
import { pressMoves } from "../table/press.js";
import { mountStage } from "../table/stage.js";
import { answerPuzzle, finishStep } from "./progress.js";

/** @typedef {{html: string, say: string, active: boolean, delay: number}} Frame */

/**
 * @typedef {object} Reply
 * @property {string} [refusal]
 * @property {Frame[]} [frames]
 * @property {string[]} [moves]
 * @property {boolean} active
 * @property {"right" | "wrong" | "done"} [result]
 * @property {string} [words] HTML
 * @property {number} [slip] how many of the moves came before the first mistake
 * @property {number} [blank] the first one of a table that is wrong
 * @property {string[]} [hints]
 */

const page = byId("learn");
const stage = byId("stage");
const said = byId("learn-said");
const { url = "", path = "", kind, game = "" } = page.dataset;
const alone = "alone" in page.dataset;
const puzzle = !page.querySelector(".learn-dots");

const attempt = { try: 0, moves: /** @type {string[]} */ ([]) };
/** @type {Reply} */
let last = { active: kind === "move" || kind === "play" };
/** What the server was last asked, apart from hints. */
let asked = "";
let busy = false;
let hintsShown = 0;
/**
 * Moves made faster than the server answers. Only a lone player's wait here: in a duel the other moves next.
 * @type {string[]}
 */
let early = [];
const MOST_EARLY = alone && kind === "play" ? 3 : 0;

/**
 * @param {string} tone
 * @param {string} heading
 * @param {string} [html]
 */
function showWords(tone, heading, html = "") {
  byId("learn-foot").dataset.tone = tone;
  said.innerHTML = html;
  if (heading) said.prepend(Object.assign(document.createElement("h2"), { textContent: heading }));
}

/** On a narrow screen the words stick to its foot. This brings what they speak of out from behind them. */
function uncover() {
  if (!matchMedia("(max-width: 59.999rem)").matches) return;
  const asked = kind === "pick" || kind === "fill";
  const nothingToWatch = asked && last.frames?.length === 1 && !stage.querySelector("[data-maths]");
  const subject = (nothingToWatch && page.querySelector(".learn-choices")) || stage;
  const hidden = subject.getBoundingClientRect().bottom + byId("learn-foot").offsetHeight - innerHeight;
  // The numbers that the question was about are at the top of their sheet, and must not scroll away.
  const top = Math.min(hidden, stage.querySelector(".learn-kept-maths")?.getBoundingClientRect().top ?? hidden);
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  if (top > 0) scrollBy({ top, behavior });
}

/** Shows the buttons that make sense now. */
function reflect() {
  const again = byId("learn-again");
  const focused = document.activeElement;
  page.classList.toggle("your-turn", last.active && !busy);
  page.classList.toggle("awaiting", busy);
  document.getElementById("learn-hint")?.toggleAttribute("hidden", !last.active);
  byId("learn-undo").hidden = alone || !last.active || attempt.moves.length === 0;
  byId("learn-slip").hidden = last.slip === undefined;
  const moved = kind === "pick" ? Number(last.frames?.length) > 1 : attempt.moves.length > 0;
  const retry = last.result === "wrong" && last.slip === undefined;
  again.hidden = !moved || (kind !== "play" && last.result === "right");
  again.textContent = retry ? say("learn.try-again") : say("learn.start-again");
  again.classList.toggle("primary", retry);
  byId("learn-next").classList.toggle("primary", page.classList.contains("done") && last.result !== "wrong");
  // A keyboard goes on from the board to the way forward, and from a button that has gone back to the board.
  if (busy) return;
  if (last.result && !(kind === "pick" && last.result === "wrong")) {
    const onward = /** @type {HTMLElement | null} */ (page.querySelector("#learn-foot .primary:not([hidden])"));
    onward?.focus({ preventScroll: true });
  } else if (focused instanceof HTMLElement && focused.hidden) {
    stage.focus({ preventScroll: true });
  }
}

function finish() {
  page.classList.add("done");
  if (!puzzle) finishStep(path);
}

/** @param {Reply} reply */
function conclude({ result, words }) {
  if (!result) return;
  const streak = puzzle && "ready" in page.dataset ? answerPuzzle(path, result === "right") : 0;
  const heading = kind === "play" ? say(`learn.game.${result}`) : say(`learn.answer.${result}`);
  showWords(result, streak > 1 ? say("learn.streak", { count: streak }) : heading, words);
  if (result !== "wrong") finish();
}

/** @param {Reply} reply */
async function present(reply) {
  const frames = reply.frames ?? [];
  const moves = reply.moves ?? [];
  const back = !reply.result && moves.length <= attempt.moves.length;
  showWords("", "");
  // On a phone the choices are below the board, on which this one is about to be played out.
  if (kind === "pick" && frames.length > 1) stage.scrollIntoView({ block: "nearest" });
  const first = kind === "pick" || kind === "fill" ? 0 : moves.length - frames.length + 1;
  await player.playAll(frames.map((frame, i) => ({ ...frame, ply: first + i, jump: back })));
  byId("announcer").textContent = frames.map((frame) => frame.say).join(" ");
  [last, attempt.moves, hintsShown] = [reply, moves, 0];
  // A game that is under way outlives a reload. After one that has ended, a reload gets the next try.
  const kept = reply.active ? attempt : { try: attempt.try + 1, moves: [] };
  if (kind === "play") stored(() => sessionStorage.setItem(path, JSON.stringify(kept)));
  conclude(reply);
}

/** @param {string[]} hints */
function presentHints(hints) {
  hintsShown = Math.min(hintsShown + 1, hints.length);
  showWords("hint", say("learn.hint", { number: hintsShown, total: hints.length }));
  said.append(Object.assign(document.createElement("p"), { textContent: hints[hintsShown - 1] }));
  if (puzzle) answerPuzzle(path, false);
}

/**
 * Asks the server, and shows what comes of it. If that fails, everything stays as it was.
 * @param {{move?: string, choice?: number, blanks?: string[], hint?: boolean, try?: number, moves?: string[]}} turn
 */
async function ask(turn) {
  if (busy) return;
  busy = true;
  pressMoves();
  reflect();
  /** @type {Reply} */
  const reply = await fetch(url, {
    method: "POST",
    headers: { Accept: "application/json" },
    body: JSON.stringify({ ...attempt, ...turn }),
    signal: timeout(30_000),
  })
    .then(async (response) => {
      if (response.status === 429) return { refusal: await reasonOf(response) };
      return response.ok ? response.json() : { refusal: say("learn.failed") };
    })
    .catch(() => ({ refusal: say("learn.unreachable") }));
  byId("learn-problem").textContent = reply.refusal ?? "";
  if (reply.hints) presentHints(reply.hints);
  else if (!reply.refusal) {
    asked = JSON.stringify({ ...attempt, ...turn });
    attempt.try = turn.try ?? attempt.try;
    await present(reply);
  }
  busy = false;
  reflect();
  if (reply.result || reply.hints) uncover();
  if (reply.refusal || !last.active) early = [];
  const move = early.shift();
  if (move) play(move);
  return reply;
}

/** @param {string} move */
function play(move) {
  if (!last.active) return;
  if (!busy) ask({ move });
  else if (early.length < MOST_EARLY) early.push(move);
}

const draw = await mountStage(stage, game, { play, playing: () => last.active });
/** @type {Player<Frame & {ply: number, jump: boolean}>} */
const player = new Player({
  show({ html, ply, active, jump }) {
    stage.dataset.ply = String(ply);
    draw(html, { active, jump });
  },
});

on(page, "click", "[data-choice]", async (button) => {
  if (busy) return;
  button.classList.add("chosen");
  const result = (await ask({ choice: Number(button.dataset.choice) }))?.result;
  button.classList.remove("chosen");
  if (result) Object.assign(button.dataset, { result, mark: say(`learn.mark.${result}`) });
});
on(page, "submit", "#learn-table", async (form, event) => {
  event.preventDefault();
  const inputs = [...form.querySelectorAll("input")];
  const reply = await ask({ blanks: inputs.map((input) => input.value) });
  for (const [i, input] of inputs.entries()) input.setAttribute("aria-invalid", String(i === reply?.blank));
  if (reply?.blank !== undefined) inputs[reply.blank]?.focus();
});
on(page, "click", "#learn-hint", () => ask({ hint: true }));
on(page, "click", "#learn-undo", () => ask({ moves: attempt.moves.slice(0, -2) }));
on(page, "click", "#learn-slip", () => ask({ moves: attempt.moves.slice(0, last.slip) }));
on(page, "click", "#learn-again", async () => {
  await ask({ try: attempt.try + 1, moves: [] });
  /** @type {HTMLElement | null} */ (page.querySelector("[data-choice]:not([data-result])"))?.focus();
});

// In another language the same is asked again, so that the answer's explanation can be read there.
addEventListener("translate", () => asked && stored(() => sessionStorage.setItem(path, asked)));

stage.tabIndex = -1;
stage.dataset.ply = "0";
draw(stage.innerHTML, { active: last.active, jump: true });
if (kind === "read" || page.querySelector("[aria-current=step].done")) finish();
const saved = stored(() => JSON.parse(sessionStorage.getItem(path) ?? "null"));
if (kind !== "play") stored(() => sessionStorage.removeItem(path));
if (saved) await ask(saved);
reflect();
page.dataset.ready = "";
