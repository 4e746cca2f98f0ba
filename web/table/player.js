// Decides which frame is on the table: the new ones at a pace that can be followed, or one from the past.

/**
 * What the player reads of a frame.
 * @typedef {object} Timed
 * @property {number} ply
 * @property {number} delay how many milliseconds the frame before it should stay in sight
 * @property {boolean} [over] whether the game ends with it
 * @property {boolean} [playing] whether the visitor has a seat, and the game goes on
 */

/**
 * @template F
 * @typedef {object} Options
 * @property {(frame: F, jump: boolean) => void} show puts a frame on the table. A jump is drawn without animation
 * @property {(frame: F) => void} [arrived] a new frame has had its turn, whether or not it is shown
 * @property {(ply: number) => Promise<F>} [fetch] gives the past. Without it, the frames that were added are kept
 * @property {() => void} [failed] a frame could not be fetched
 * @property {() => number} [pace] milliseconds between two moves of the past. Without it, they come as new ones do
 * @property {number} [first] the earliest ply that may be shown
 * @property {number} [longest] however many frames wait, they take about this many milliseconds at most
 */

/**
 * Fires "change" whenever its buttons and its slider may have something else to show.
 * @template {Timed} F
 */
export class Player extends EventTarget {
  /** The frames that wait for their turn on the table. @type {F[]} */
  #waiting = [];
  /** The most frames that have waited at once since none did. They share the longest time. */
  #backlog = 0;
  /** By ply. @type {F[]} */
  #kept = [];
  /** @type {F | undefined} */
  #latest;
  #ended = false;
  /** The ply that the visitor has stepped back to, or undefined while the table is live. @type {number | undefined} */
  #past;
  #replaying = false;
  #seeks = 0;
  #shown = -1;
  #shownAt = -Infinity;
  #liveTimer = 0;
  #replayTimer = 0;
  #caughtUp = () => {};
  #options;

  /** @param {Options<F>} options */
  constructor(options) {
    super();
    this.#options = { first: 0, longest: 9000, ...options };
  }

  /** The ply on the table. */
  get shown() {
    return this.#shown;
  }

  /** The ply that is on the table or on its way there. */
  get ply() {
    return this.#past ?? this.#shown;
  }

  get first() {
    return this.#options.first;
  }

  /** How many moves the game has. */
  get plies() {
    return (this.#waiting.at(-1) ?? this.#latest)?.ply ?? 0;
  }

  /** The latest frame that has had its turn. */
  get latest() {
    return this.#latest;
  }

  /** The frame on the table if it is the very latest, else undefined. */
  get live() {
    return this.inPast || this.#waiting.length > 0 ? undefined : this.#latest;
  }

  /** Whether the visitor has stepped back. */
  get inPast() {
    return this.#past !== undefined;
  }

  /** Whether the game's last frame is on the table. */
  get atEnd() {
    return Boolean(this.live && (this.#ended || this.live.over));
  }

  /** Whether the table moves by itself: it replays the past, or follows a game that others are playing. */
  get moving() {
    return this.#replaying || !(this.inPast || this.atEnd || this.#latest?.playing);
  }

  /**
   * Takes the next frame.
   * @param {F} frame
   * @param {boolean} [atOnce] skips to it
   */
  add(frame, atOnce) {
    if (!this.#options.fetch) this.#kept[frame.ply] = frame;
    this.#backlog = Math.max(this.#backlog, this.#waiting.push(frame));
    if (atOnce || this.inPast || document.hidden) this.#catchUp();
    else this.#advance();
  }

  /** Says that no more frames will come, although the last may not be marked as over. */
  end() {
    this.#ended = true;
    if (this.live) this.#show(this.live, false);
  }

  /** Makes ready for another game. */
  clear() {
    this.#waiting = [];
    this.#kept = [];
    this.#latest = this.#past = undefined;
    this.#ended = false;
    this.#shown = -1;
    this.#shownAt = -Infinity;
    this.#stopReplay();
    this.#catchUp();
  }

  /**
   * Shows some frames in place of all before, and waits until the last is on the table or they have been cleared away.
   * @param {F[]} frames
   * @param {number} [pause] milliseconds to add to the first delay
   */
  async playAll(frames, pause = 0) {
    this.clear();
    this.#shownAt = performance.now() + pause;
    for (const frame of frames) this.add(frame);
    if (this.#waiting.length === 0) return;
    await new Promise((resolve) => {
      this.#caughtUp = () => resolve(undefined);
    });
  }

  /**
   * Stops at a ply, or returns to the live table for the last or any beyond. It reports whether that could be done.
   * @param {number} ply
   * @param {boolean} [jump]
   */
  go(ply, jump) {
    this.#stopReplay();
    return this.#seek(ply, jump);
  }

  /** Fetches the ply in sight again, since the past now comes from elsewhere. */
  refresh() {
    return this.#seek(this.ply, true);
  }

  /** Plays on from the ply in sight, or from the start if that is the last. */
  async play() {
    this.#replaying = true;
    if (!this.inPast) await this.#seek(0);
    this.#replay();
  }

  /** Plays, or keeps the ply on the table there while the game goes on. */
  toggle() {
    if (!this.moving) this.play();
    else if (this.#replaying) this.#stopReplay();
    else if (this.#latest) {
      this.#past = this.#shown;
      this.#show(this.#latest, false);
      this.#catchUp();
    }
  }

  /** Shows the frames that are due, and sets the timer for the next. */
  #advance() {
    clearTimeout(this.#liveTimer);
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const delay = next.ply === this.#shown ? 0 : Math.min(next.delay, this.#options.longest / this.#backlog);
      const wait = this.#shownAt + delay - performance.now();
      if (wait > 0) {
        this.#liveTimer = setTimeout(() => this.#advance(), wait);
        this.#changed();
        return;
      }
      this.#take();
      this.#show(next, false);
    }
  }

  /** Takes in all that waits, and shows the last of it unless the visitor is in the past. */
  #catchUp() {
    clearTimeout(this.#liveTimer);
    while (this.#waiting.length > 0) this.#take();
    this.#emptied();
    if (this.live) this.#show(this.live, false);
    else this.#changed();
  }

  #take() {
    this.#latest = this.#waiting.shift();
    if (this.#waiting.length === 0) this.#emptied();
    if (this.#latest) this.#options.arrived?.(this.#latest);
  }

  #emptied() {
    this.#backlog = 0;
    this.#caughtUp();
  }

  /**
   * @param {number} wanted
   * @param {boolean} [jump]
   */
  async #seek(wanted, jump = false) {
    const ply = Math.max(wanted, this.first);
    const seek = ++this.#seeks;
    const current = () => this.#past === ply && this.#seeks === seek;
    this.#past = ply < this.plies ? ply : undefined;
    this.#catchUp();
    if (!this.inPast) return true;
    try {
      const frame = this.#kept[ply] ?? (await this.#options.fetch?.(ply));
      if (frame && current()) this.#show(frame, jump);
      return true;
    } catch {
      if (!current()) return false;
      this.#past = this.#shown < this.plies ? this.#shown : undefined;
      this.#catchUp();
      this.#options.failed?.();
      return false;
    }
  }

  #replay() {
    clearTimeout(this.#replayTimer);
    if (!this.#replaying || !this.inPast) return this.#stopReplay();
    this.#changed();
    const { pace, longest } = this.#options;
    this.#replayTimer = setTimeout(
      async () => ((await this.#seek(this.ply + 1)) ? this.#replay() : this.#stopReplay()),
      pace?.() ?? Math.min(this.#latest?.delay ?? 0, longest / this.plies),
    );
  }

  #stopReplay() {
    this.#replaying = false;
    clearTimeout(this.#replayTimer);
    this.#changed();
  }

  /**
   * @param {F} frame
   * @param {boolean} jump
   */
  #show(frame, jump) {
    const distance = Math.abs(frame.ply - this.#shown);
    if (distance > 0) this.#shownAt = performance.now();
    this.#shown = frame.ply;
    this.#changed();
    this.#options.show(frame, jump || distance > 1);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
