// What a bot prints, as text on the page.

/** The oldest lines go once there are more than this. */
const MOST_LINES = 1000;

export class Output {
  #place;
  #scrolling = 0;

  /** @param {HTMLElement} place */
  constructor(place) {
    this.#place = place;
  }

  clear() {
    this.#place.replaceChildren();
  }

  /**
   * @param {string} when
   * @param {string} text
   */
  add(when, text) {
    const line = this.#place.appendChild(document.createElement("p"));
    line.appendChild(document.createElement("small")).textContent = when;
    line.appendChild(document.createElement("samp")).textContent = text;
    if (this.#place.childElementCount > MOST_LINES) this.#place.firstElementChild?.remove();
    cancelAnimationFrame(this.#scrolling);
    this.#scrolling = requestAnimationFrame(() => this.#place.scrollTo(0, this.#place.scrollHeight));
  }
}
