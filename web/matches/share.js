// Keeps the page's address, and what Share offers, current with the move in sight.

import { isDraft } from "../table/draft.js";

/**
 * The move in sight, and how it is shown.
 * @typedef {{ply: number, plies: number, inPast: boolean, maths: boolean, truth: boolean}} Sight
 */

/**
 * Returns the function to call whenever the sight has changed. On a page with nothing to share, that does nothing.
 * @returns {(sight: Sight) => void}
 */
export function mountSharing() {
  const share = document.getElementById("share");
  const link = share?.dataset.link;
  if (!link) return () => {};
  const retry = new URLSearchParams(location.search).has("retry");
  let timer = 0;
  /** @type {Sight | undefined} */
  let last;

  /** @param {Sight} sight */
  function reflect(sight) {
    last = sight;
    const { ply, inPast, maths, truth } = sight;
    const switches = { maths: maths && 1, truth: truth && 1 };
    fill("ply-link", withQuery(link ?? "", { ply, ...switches }));
    fill("embed-code", snippet(withQuery(`${link}/embed`, { ...playback(sight), ...switches })));
    if (isDraft()) return;
    // Browsers limit how often the address may change.
    const address = withQuery(location.pathname, { ply: inPast && ply, ...switches, retry: retry && 1 });
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", address), 400);
  }

  share.addEventListener("input", () => last && reflect(last));
  const position = document.getElementById("position")?.dataset.embed;
  if (position) fill("position-code", snippet(position));
  return reflect;
}

/**
 * What the visitor has chosen for an embedded match. With nothing chosen, it shows the move in sight.
 * @param {Sight} sight
 */
function playback({ ply, plies, inPast }) {
  const [autoplay, loop, from, to] = ["autoplay", "loop", "from", "to"].map((name) => field(`embed-${name}`));
  if (!autoplay || !loop || !from || !to) return {};
  from.max = to.max = to.placeholder = String(plies);
  // Whatever is typed gives a range that the match has.
  const end = Math.max(0, Math.min(Math.trunc(to.valueAsNumber), plies));
  const start = Math.max(0, Math.min(Math.trunc(from.valueAsNumber), Number.isNaN(end) ? plies : end));
  const chosen = {
    autoplay: autoplay.checked && 1,
    loop: loop.checked && 1,
    from: !Number.isNaN(start) && start,
    to: !Number.isNaN(end) && end,
  };
  return Object.values(chosen).some((value) => value !== false) ? chosen : { ply: inPast && ply };
}

/**
 * @param {string} address
 * @param {Record<string, number | false | undefined>} parameters those that are not numbers are left out
 */
function withQuery(address, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => typeof value === "number");
  return given.length > 0 ? `${address}?${given.map((pair) => pair.join("=")).join("&")}` : address;
}

/**
 * The HTML for a frame that is as wide as an article has room for. The page inside it fits itself to any size.
 * @param {string} src
 */
function snippet(src) {
  const frame = document.createElement("iframe");
  const style = "width:100%;max-width:720px;border:0";
  const attributes = { src, title: document.title, width: "720", height: "580", loading: "lazy", style };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** @param {string} id */
function field(id) {
  const element = document.getElementById(id);
  return element instanceof HTMLInputElement ? element : undefined;
}

/**
 * Fills a field in, if the page has it.
 * @param {string} id
 * @param {string} text
 */
function fill(id, text) {
  const element = field(id);
  if (element) element.value = text;
}
