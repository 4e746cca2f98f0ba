// The table of a match with its player: what every page that shows a match is built on.

import { byId, complain, mountCopying, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { mountControls } from "../table/controls.js";
import { Frames } from "../table/frames.js";
import { Maths } from "../table/maths.js";
import { Player } from "../table/player.js";
import { mountStage } from "../table/stage.js";
import { Chart } from "./chart.js";
import { mountSharing } from "./share.js";
import { mountShortcuts } from "./shortcuts.js";

/** @import { Frame } from "../table/frames.js" */

/** @typedef {{frame: Frame, panel?: string}} Push */

/**
 * What a page adds to its table.
 * @typedef {object} Page
 * @property {(move: string) => void} [play]
 * @property {(panel: string) => void} [panel] a new panel is due
 * @property {() => void} [shown] a frame has been put on the table
 * @property {HTMLElement | null} [keys] what must have the focus for the player's keys to work; null turns them off
 * @property {(perspective: string) => Frames} [frames] where the frames come from, if not from the server
 */

/**
 * Wires up the table that the page was served with. Nothing is drawn until its `start` is called.
 * @param {Page} hooks
 */
export async function mountTable(hooks) {
  const page = byId("match");
  const stage = byId("stage");
  const url = page.dataset.url ?? "";
  const asked = new URLSearchParams(location.search);
  const first = Number(page.dataset.first ?? 0);
  const chart = new Chart(first);
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** The part of a query that says who is looking, where that is not the cookie's visitor. */
  const viewer =
    "spectator" in page.dataset ? "&spectator" : page.dataset.ticket ? `&ticket=${page.dataset.ticket}` : "";
  /** The part of a query that says through whose eyes the frames are drawn. */
  let perspective = viewer;
  const newFrames = () => hooks.frames?.(perspective) ?? new Frames(url, perspective);
  let frames = newFrames();
  /** Whether the frames that are kept have the chart and the reasons. */
  let studied = "studied" in page.dataset;
  /** @type {Frame | undefined} */
  let inSight;

  const maths = new Maths(url, {
    arrived: (frame) => draw(frame.html, { active: frame.active }),
    failed: complain,
  });

  /**
   * A panel waits with its frame, or it would give the ending away.
   * @type {Player<Frame & {panel?: string}>}
   */
  const player = new Player({
    first,
    fetch: (ply) => frames.at(ply),
    failed: () => complain(say("matches.failed.move")),
    pace: () => Number(page.dataset.pace) / Number(speed.value),
    /** @param {Frame & {panel?: string}} frame */
    arrived(frame) {
      if (frame.panel) hooks.panel?.(frame.panel);
      prefetch(frame);
    },
    show(frame, jump) {
      inSight = frame;
      stage.dataset.ply = String(frame.ply);
      paint(jump);
      // The frame that the page was served with has no readings.
      chart.read(frame.readings.length > 0 ? frame : (frames.known.get(frame.ply) ?? frame));
      if (byId("announcer").textContent !== frame.say) byId("announcer").textContent = frame.say;
      page.classList.toggle("in-past", player.inPast);
      share();
      hooks.shown?.();
    },
  });
  mountControls(player, { toggle: "play", slider: "ply", count: "ply-count" });
  if (hooks.keys !== null) mountShortcuts(player, speed, hooks.keys ?? window);
  const draw = await mountStage(stage, page.dataset.game ?? "", {
    play: (move) => hooks.play?.(move),
    playing: () => player.latest?.playing ?? false,
  });

  /** @param {boolean} jump */
  function paint(jump) {
    if (!inSight) return;
    const full = maths.of(inSight, player.inPast ? perspective : `${perspective}&latest`);
    draw((full ?? inSight).html, { active: inSight.active, jump, keepMaths: maths.on && !full });
  }

  /**
   * Keeps the whole match at hand for somebody who is not playing it, and its chart drawn.
   * @param {Frame} latest
   */
  function prefetch(latest) {
    page.classList.toggle("playing", latest.playing);
    if (latest.playing) return;
    if (latest.studied && !studied) frames = newFrames();
    studied ||= latest.studied ?? false;
    if (latest.say && perspective === viewer && !frames.known.has(latest.ply)) frames.known.set(latest.ply, latest);
    const redraw = () => {
      chart.draw(frames.known, player.plies);
      chart.read(frames.known.get(player.shown) ?? latest);
    };
    // Without these frames the chart is short, and scrubbing fetches them itself and says if it cannot.
    frames.fill(first, latest.ply, redraw).catch(() => {});
    redraw();
  }

  const reflectSharing = mountSharing();
  function share() {
    const { shown: ply, plies, inPast } = player;
    reflectSharing({ ply, plies, inPast, maths: maths.on, truth: perspective !== viewer });
  }

  /** @param {boolean} shown */
  function showMaths(shown) {
    maths.on = shown;
    paint(false);
    share();
  }

  /** @param {boolean} shown */
  function showTruth(shown) {
    perspective = shown ? `${viewer}&truth` : viewer;
    frames = newFrames();
    if (player.latest) prefetch(player.latest);
    player.refresh();
  }

  on(page, "change", "#show-maths", (box) => showMaths(box.matches(":checked")));
  on(page, "change", "[name=sight]", (choice) => showTruth(choice.matches("[value=truth]")));
  on(page, "click", "[data-go]", (button) => {
    player.go(Number(button.dataset.go));
    stage.scrollIntoView({ block: "nearest" });
  });
  // These act on the move in sight, which the server may be far ahead of.
  on(page, "submit", "form", (form) => {
    const ply = Math.min(player.shown, Number(form.dataset.last ?? Infinity));
    form.querySelector("[type=hidden][name=ply]")?.setAttribute("value", String(ply));
  });
  mountCopying(page);

  /**
   * @param {Push} push
   * @param {boolean} atOnce
   */
  function receive({ frame, panel }, atOnce) {
    player.add({ ...frame, panel }, atOnce);
  }

  /** Starts from what the page was served with, so that it works even if no socket ever opens. */
  function startAtLatest() {
    const { ply, active, playing, over } = page.dataset;
    const flags = { active: active !== undefined, playing: playing !== undefined, over: over !== undefined };
    const frame = { ply: Number(ply), ...flags, html: stage.innerHTML, say: "", delay: 0, readings: [] };
    receive({ frame, panel: document.getElementById("panel")?.innerHTML }, true);
  }

  /**
   * Starts from an earlier ply. The last frame is on the table only until this returns, so it is never painted.
   * @param {number} ply
   */
  async function startAt(ply) {
    const [, frame] = await Promise.all([frames.at(ply), frames.at(Number(page.dataset.ply))]);
    receive({ frame }, true);
    if ("over" in page.dataset) player.end();
    await player.go(ply, true);
    chart.hideAfter(ply);
  }

  async function start() {
    if (page.dataset.shown === undefined) startAtLatest();
    else await startAt(Number(page.dataset.shown)).catch(() => complain(say("matches.failed.move")));
    if (asked.has("maths")) document.getElementById("show-maths")?.click();
    if (asked.has("truth")) /** @type {HTMLElement | null} */ (page.querySelector("[value=truth]"))?.click();
    if (/^\d+$/.test(asked.get("ply") ?? "")) await player.go(Number(asked.get("ply")), true);
    if (!asked.has("play")) return;
    for (const option of speed.options) if (option.value === asked.get("play")) option.selected = true;
    player.play();
  }

  return { url, viewer, player, chart, receive, start };
}
