// A visitor's bot for one game, kept in their browser.

/** @typedef {{code: string, at: number}} Version */

export class Drafts {
  #key;
  #starter;

  /**
   * @param {string} game
   * @param {string} starter
   */
  constructor(game, starter) {
    this.#key = `bot.${game}`;
    this.#starter = starter;
  }

  /** The code as it was last saved, or the starter. */
  get code() {
    return localStorage.getItem(this.#key) ?? this.#starter;
  }

  /**
   * It throws if the browser will not keep the code. An untouched starter is not kept, so a newer one can replace it.
   * @param {string} code
   */
  save(code) {
    if (code === this.#starter) localStorage.removeItem(this.#key);
    else localStorage.setItem(this.#key, code);
  }

  /**
   * What was set aside, the latest first.
   * @returns {Version[]}
   */
  get earlier() {
    return JSON.parse(localStorage.getItem(`${this.#key}.earlier`) ?? "[]");
  }

  /**
   * Keeps code that is about to be replaced. It throws if it cannot, and then the code must stay.
   * @param {string} code
   */
  setAside(code) {
    if (code === this.#starter || this.earlier.some((version) => version.code === code)) return;
    localStorage.setItem(`${this.#key}.earlier`, JSON.stringify([{ code, at: Date.now() }, ...this.earlier]));
  }

  /**
   * Tells of changes made in another tab, so that a stale tab does not save over them.
   * @param {() => void} listener
   */
  watch(listener) {
    addEventListener("storage", ({ key }) => key?.startsWith(this.#key) && listener());
    // A page that the Back button brings out of memory has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }
}
