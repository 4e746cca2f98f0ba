// A visitor's bot for one game in one language, and its earlier versions.

import { progressOf, read, write } from "../me/saved.js";

/** @import { Language } from "./sandbox.js" */
/** @typedef {{code: string, at: number}} Version */

/** The code goes to the server once the typing has paused for this many milliseconds. */
const PAUSE = 700;

/**
 * The language that was last chosen for a game, or null.
 * @param {string} game
 * @returns {string | null}
 */
export const chosenLanguage = (game) => read(`bot.${game}.language`);

/**
 * @param {string} game
 * @param {Language} language
 */
export const chooseLanguage = (game, language) => write(`bot.${game}.language`, language);

export class Drafts {
  #name;
  #starter;

  /**
   * @param {string} game
   * @param {Language} language
   * @param {string} starter
   */
  constructor(game, language, starter) {
    this.#name = language === "javascript" ? `bot.${game}` : `bot.${game}-${language}`;
    this.#starter = starter;
  }

  /**
   * The code as it was last saved, or the starter.
   * @returns {string}
   */
  get code() {
    return read(this.#name) ?? this.#starter;
  }

  get starter() {
    return this.#starter;
  }

  /**
   * An untouched starter is not kept, so a newer one can replace it.
   * @param {string} code
   */
  save(code) {
    write(this.#name, code === this.#starter ? null : code, PAUSE);
  }

  /**
   * What was set aside, the latest first.
   * @returns {Version[]}
   */
  get earlier() {
    return read(`${this.#name}.earlier`) ?? [];
  }

  /**
   * Keeps code that is about to be replaced.
   * @param {string} code
   */
  setAside(code) {
    if (code === this.#starter || this.earlier.some((version) => version.code === code)) return;
    write(`${this.#name}.earlier`, [{ code, at: Date.now() }, ...this.earlier]);
  }

  /** How far the bot is from being safe on the server. */
  get progress() {
    return progressOf(this.#name);
  }
}
