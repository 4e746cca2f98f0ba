// In a round for bots: plays the code that was handed in against the round's secret seeds. It goes on by itself after
// a pause, a reload or a lost connection, until the seeds are played or the bot fails. In a tournament the bot waits for
// its games, and plays on after a fault, since stopping would forfeit them all.

import { mountEditor } from "../bot/editor.js";
import { runBot } from "../bot/run.js";
import { BotError } from "../bot/sandbox.js";
import { byId, complain, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";

/** @import { Language } from "../bot/sandbox.js" */
/** @typedef {{url: string, round: string, code: string, language: Language}} Entry a bot, and the class and round that it is for */

/** Milliseconds between two looks at whether the bot can play. */
const LOOK_EVERY = 500;
/** Milliseconds to wait after a failed run. Each further failure doubles it, up to the longest wait. */
const FIRST_WAIT = 1500;
const LONGEST_WAIT = 12000;
/** Milliseconds within which the server speaks to a bot that is waiting for a game. */
const QUIET_FOR = 6000;

/** On a page of homework, a query names the task, and the number of an entry takes the place of a round's. */
const { url = "", homework = "" } = byId("class").dataset;
const storageKey = `tiltyard.class-bot${homework}`;
const editor = mountEditor(() => {});
/** The bot that has seeds left to play. @type {Entry | undefined} */
let entry;
let playing = false;
/** Ends the run that is going. */
let stop = new AbortController();
/** When that run last heard from the server, if it has. */
let heardAt = Infinity;

/** @param {number} time in milliseconds */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
/** The round in which this student has seeds left, as far as the page knows. */
const openRound = () => document.getElementById("hand-in")?.dataset.round;
export const botIsPlaying = () => playing && Boolean(openRound());
const inTournament = () => document.getElementById("hand-in")?.hasAttribute("data-tournament");

/** @param {Entry | undefined} next */
function keep(next) {
  entry = next;
  try {
    localStorage.removeItem(storageKey);
    if (next) localStorage.setItem(storageKey, JSON.stringify(next));
  } catch {
    // The editor warns of a full storage. The bot plays on, and is only lost to a reload.
  }
}

/** @returns {Entry | undefined} */
function recall() {
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey) ?? "{}");
    return kept.url === url ? kept : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Plays until the server ends the run. Outside a tournament it fails with a BotError at the bot's first fault, so that a
 * fault costs one seed.
 * @param {Entry} bot
 * @param {() => void} started called whenever the server shows that the run is going
 * @returns {Promise<true | "paused" | "replaced" | "withdrawn">}
 */
function run({ round, code, language }, started) {
  stop = new AbortController();
  heardAt = Infinity;
  /** @type {(error: BotError) => void} */
  const fault = inTournament() ? editor.complain : (error) => stop.abort(error);
  const query = homework ? `${homework}&entry=${round}` : `round=${round}`;
  const paths = { socket: `${url}/bot?${query}`, poll: `${url}/bot/poll?${query}`, worker: editor.worker };
  return runBot({ code, language, ...paths, signal: stop.signal }, { turn: started, message: started, fault });
}

async function playSeeds() {
  let wait = FIRST_WAIT;
  const started = () => {
    heardAt = performance.now();
    if (wait > FIRST_WAIT) complain("");
    wait = FIRST_WAIT;
  };
  while (entry) {
    const bot = entry;
    if (!openRound() || document.getElementById("pause-cover")) {
      await sleep(LOOK_EVERY);
      continue;
    }
    try {
      const done = openRound() !== bot.round || (await run(bot, started));
      if (done === "replaced") {
        entry = undefined; // what is stored is now the other page's
        complain(say("classes.bot-replaced"));
      } else if (done === "paused") await sleep(LOOK_EVERY);
      else if (entry === bot) keep(undefined);
    } catch (error) {
      if (entry !== bot) continue; // another version has been handed in
      if (error instanceof BotError) {
        keep(undefined);
        editor.complain(error);
        byId("editor-problem").scrollIntoView({ block: "nearest" });
        return;
      }
      // If the round has ended, the page hears of it meanwhile, and there is nothing to say.
      await sleep(wait);
      wait = Math.min(2 * wait, LONGEST_WAIT);
      if (openRound() === bot.round) {
        complain(say("classes.bot-retries", { problem: error instanceof Error ? error.message : String(error) }));
      }
    }
  }
}

/** @param {Entry | undefined} bot */
async function handIn(bot) {
  if (!bot) return;
  keep(bot);
  if (inTournament()) stop.abort(); // its run would otherwise never end
  if (playing) return;
  playing = true;
  await playSeeds();
  playing = false;
}

// After a failure of the network, a dead socket can look open for minutes. The page's own connection mends itself
// sooner, and then says that the server has no line to the bot.
setInterval(() => {
  if (performance.now() - heardAt > QUIET_FOR && document.querySelector("#hand-in[data-offline]")) {
    stop.abort(new Error(say("bot.connection-lost")));
  }
}, LOOK_EVERY);

on(byId("class"), "click", "#hand-in", ({ dataset: { round = "" } }) => {
  editor.complain(undefined);
  handIn({ url, round, code: editor.code(), language: editor.language() });
});
handIn(recall());
