// A visitor's bot for one game, and its earlier versions.

import { progressOf, read, watch, write } from "../me/saved.js";

/** @typedef {{code: string, at: number}} Version */

/** The code goes to the server once the typing has paused for this many milliseconds. */
const PAUSE = 700;

export class Drafts {
  #name;
  #starter;

  /**
   * @param {string} game
   * @param {string} starter
   */
  constructor(game, starter) {
    this.#name = `bot.${game}`;
    this.#starter = starter;
  }

  /**
   * The code as it was last saved, or the starter.
   * @returns {string}
   */
  get code() {
    return read(this.#name) ?? this.#starter;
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

  /**
   * Tells of each attempt to save, and of changes made in another tab or on another device.
   * @param {() => void} listener
   */
  watch(listener) {
    watch(listener);
  }
}
