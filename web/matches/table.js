// The table of a match with its player: what every page that shows a match is built on.

import { byId, complain, mountCopying, on } from "../layout/dom.js";
import { Frames } from "../table/frames.js";
import { Maths } from "../table/maths.js";
import { mountStage } from "../table/stage.js";
import { Chart } from "./chart.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";

/** @import { Frame } from "../table/frames.js" */

/** @typedef {{frame: Frame, panel?: string}} Push */

/**
 * What a page adds to its table.
 * @typedef {object} Page
 * @property {(move: string) => void} [play]
 * @property {(panel: string) => void} [panel] a new panel is due
 * @property {() => void} [shown] a frame has been put on the table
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
  const spectator = "spectator" in page.dataset ? "&spectator" : "";
  const chart = new Chart();
  let lens = spectator;
  /** Whether the frames that are kept have the chart and the reasons. */
  let studied = "studied" in page.dataset;
  /** @type {Frame | undefined} */
  let inSight;

  const maths = new Maths(url, {
    arrived: (frame) => draw(frame.html, { active: frame.active }),
    failed: complain,
  });

  const timeline = new Timeline(new Frames(url, lens), {
    complain,
    panel: (html) => hooks.panel?.(html),
    arrived: study,
    show(frame, jump) {
      inSight = frame;
      stage.dataset.ply = String(frame.ply);
      paint(jump);
      // The frame that the page was served with has no readings.
      chart.read(frame.readings.length > 0 ? frame : (timeline.frames.known.get(frame.ply) ?? frame));
      if (byId("announcer").textContent !== frame.say) byId("announcer").textContent = frame.say;
      page.classList.toggle("in-past", timeline.inPast);
      playback.reflect();
      share();
      hooks.shown?.();
    },
  });
  const playback = new Playback(timeline, Number(page.dataset.pace));
  const draw = await mountStage(stage, page.dataset.game ?? "", {
    play: (move) => hooks.play?.(move),
    playing: () => timeline.playing,
  });

  /** @param {boolean} jump */
  function paint(jump) {
    if (!inSight) return;
    const full = maths.of(inSight, timeline.inPast ? lens : `${lens}&latest`);
    draw((full ?? inSight).html, { active: inSight.active, jump, keepMaths: maths.on && !full });
  }

  /**
   * Keeps the whole match at hand for somebody who is not playing it, and its chart drawn.
   * @param {Frame} latest
   */
  function study(latest) {
    page.classList.toggle("playing", latest.playing);
    if (latest.playing) return;
    if (latest.studied && !studied) timeline.frames = new Frames(url, lens);
    studied ||= latest.studied ?? false;
    const { frames } = timeline;
    if (latest.say && lens === spectator && !frames.known.has(latest.ply)) frames.known.set(latest.ply, latest);
    const redraw = () => {
      chart.draw(timeline.frames.known, timeline.plies);
      chart.read(timeline.frames.known.get(timeline.shown) ?? latest);
    };
    // Without these frames the chart is short, and scrubbing fetches them itself and says if it cannot.
    frames.fill(latest.ply, redraw).catch(() => {});
    redraw();
  }

  let shareTimer = 0;
  /** Puts the move in sight into the address and the links. Browsers limit how often the address may change. */
  function share() {
    const query = new URLSearchParams(timeline.inPast ? { ply: String(timeline.shown) } : {});
    if (maths.on) query.set("maths", "1");
    if (lens !== spectator) query.set("truth", "1");
    if (asked.has("retry")) query.set("retry", "1");
    clearTimeout(shareTimer);
    shareTimer = setTimeout(
      () => history.replaceState(null, "", `${location.pathname}${query.size ? "?" : ""}${query}`),
      400,
    );
    const link = document.getElementById("share")?.dataset.link;
    const switches = `${maths.on ? "&maths=1" : ""}${lens === spectator ? "" : "&truth=1"}`;
    fill("ply-link", `${link}?ply=${timeline.shown}${switches}`);
    const embedded = `${timeline.inPast ? `&ply=${timeline.shown}` : ""}${switches}`;
    const source = `${link}/embed${embedded.replace("&", "?")}`;
    fill("embed-code", `<iframe src="${source}" width="720" height="640" title="${document.title}"></iframe>`);
  }

  /** @param {boolean} shown */
  function showMaths(shown) {
    maths.on = shown;
    paint(false);
    share();
  }

  /** @param {boolean} shown */
  function showTruth(shown) {
    lens = shown ? `${spectator}&truth` : spectator;
    timeline.frames = new Frames(url, lens);
    if (timeline.latest) study(timeline.latest);
    timeline.go(timeline.ply, true);
  }

  on(page, "change", "#show-maths", (box) => showMaths(box.matches(":checked")));
  on(page, "change", "[name=sight]", (choice) => showTruth(choice.matches("[value=truth]")));
  on(page, "click", "[data-go]", (button) => {
    playback.go(Number(button.dataset.go));
    stage.scrollIntoView({ block: "nearest" });
  });
  // These act on the move in sight, which the server may be far ahead of.
  on(page, "submit", "form:has(> [type=hidden][name=ply])", (form) => {
    const ply = Math.min(timeline.shown, Number(form.dataset.last ?? Infinity));
    form.querySelector("input")?.setAttribute("value", String(ply));
  });
  mountCopying(page);

  /** Starts from what the page was served with, so that it works even if no socket ever opens. */
  async function start() {
    const { ply, active, playing, over } = page.dataset;
    const flags = { active: active !== undefined, playing: playing !== undefined, over: over !== undefined };
    const frame = { ply: Number(ply), ...flags, html: stage.innerHTML, say: "", delay: 0, readings: [] };
    timeline.add({ frame, panel: document.getElementById("panel")?.innerHTML }, true);
    if (asked.has("maths")) document.getElementById("show-maths")?.click();
    if (asked.has("truth")) /** @type {HTMLElement | null} */ (page.querySelector("[value=truth]"))?.click();
    if (/^\d+$/.test(asked.get("ply") ?? "")) await playback.go(Number(asked.get("ply")), true);
    if (asked.has("play")) playback.play(asked.get("play"));
  }

  return { url, timeline, playback, chart, start };
}

/**
 * Fills a field in, if the page has it.
 * @param {string} id
 * @param {string} text
 */
function fill(id, text) {
  const field = document.getElementById(id);
  if (field instanceof HTMLInputElement) field.value = text;
}
