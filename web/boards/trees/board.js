// Picking a tree opens a draft of it in its place. The draft is pruned and regrown by touch, by key or by typing its
// shape, and is judged after every change. Nothing is sent until it is played.

import { morph, on } from "../../layout/dom.js";
import { say } from "../../layout/messages.js";
import { plainText } from "../../layout/plain.js";
import { brackets, climb, draftOf, grow, prune, restore } from "./draft.js";
import { draw, raised } from "./drawing.js";
import { ordinal, read, refusal, STUMP } from "./rules.js";

/** @import { DraftNode } from "./draft.js" */

/**
 * A move in the making.
 * @typedef {object} Work
 * @property {string[]} forest the position that it is meant for
 * @property {number} place counted from 0
 * @property {DraftNode[]} draft
 * @property {DraftNode[][]} earlier the drafts to go back to
 * @property {string} text what the field holds, which while it is being typed may be no tree at all
 * @property {string} tool "prune" or "grow"
 * @property {number} focus a node's id
 */

/**
 * What to tell the visitor about their work.
 * @param {Work} work
 */
function judge({ forest, place, text }) {
  const { shape, problem } = read(text);
  const why = shape === undefined ? problem : refusal(forest, place, shape);
  if (why) return { state: shape === forest[place] ? "same" : "refused", words: why };
  const words = say("trees.smaller", { shape: ordinal(shape ?? STUMP), old: ordinal(forest[place] ?? STUMP) });
  return { state: "smaller", words };
}

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage, play }) {
  /** @type {Work | undefined} */
  let work;

  const plots = () => [...stage.querySelectorAll(".trees-plot")];
  const forest = () => plots().map((plot) => plot.getAttribute("data-shape") ?? STUMP);
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (stage.querySelector(selector));

  function show() {
    const tools = stage.querySelector("form");
    // Work is hidden while the past is shown or a strategy stands in, and is there again afterwards.
    const shown = tools ? work : undefined;
    find(".trees")?.classList.toggle("drafting", Boolean(shown));
    stage.classList.toggle("at-work", Boolean(shown));
    for (const [place, plot] of plots().entries()) {
      plot.classList.toggle("drafted", place === shown?.place);
      const frame = plot.querySelector(".trees-draft");
      const box = plot.querySelector("svg")?.getAttribute("viewBox") ?? "";
      if (frame && place === shown?.place)
        morph(frame, draw(shown.draft, { number: place + 1, box, focus: shown.focus }));
      else frame?.replaceChildren();
    }
    const feedback = find(".trees-feedback span");
    if (!tools || !shown || !feedback) return;
    const { state, words } = judge(shown);
    tools.dataset.state = state;
    morph(feedback, raised(words));
    tools.tool.value = shown.tool;
    if (tools.shape.value !== shown.text) tools.shape.value = shown.text;
    find(".trees-play")?.setAttribute("aria-disabled", String(state !== "smaller"));
  }

  function focus() {
    find(`#trees-node${work?.focus}`)?.focus({ preventScroll: true });
  }

  /**
   * @param {DraftNode[]} draft
   * @param {string} [text]
   */
  function change(draft, text = brackets(draft)) {
    if (!work) return;
    if (JSON.stringify(draft) !== JSON.stringify(work.draft)) work.earlier.push(work.draft);
    settle(work, draft, text);
  }

  /**
   * @param {Work} work
   * @param {DraftNode[]} draft
   * @param {string} text
   */
  function settle(work, draft, text) {
    Object.assign(work, { draft, text });
    if (!draft.some((node) => node.id === work.focus)) work.focus = 0;
    show();
  }

  function putDown() {
    const plot = plots()[work?.place ?? -1];
    work = undefined;
    show();
    /** @type {SVGElement | null | undefined} */ (plot?.querySelector(".trees-pick"))?.focus({ preventScroll: true });
  }

  function back() {
    const draft = work?.earlier.pop();
    if (work && draft) settle(work, draft, brackets(draft));
    else putDown();
  }

  /**
   * Uses a tool on a node. Either tool puts back a node that was pruned.
   * @param {string} tool
   * @param {number} id
   */
  function use(tool, id) {
    if (!work) return;
    const cut = work.draft.find((node) => node.id === id)?.cut;
    const draft = (cut ? restore : tool === "grow" ? grow : prune)(work.draft, id);
    work.focus = id;
    if (read(brackets(draft)).shape) change(draft);
    focus();
  }

  on(stage, "click", ".trees-pick", (tree, event) => {
    const place = plots().findIndex((plot) => plot.contains(tree));
    const text = forest()[place] ?? STUMP;
    work = { forest: forest(), place, draft: draftOf(text), earlier: [], text, tool: "prune", focus: 0 };
    show();
    focus();
    // A mouse is exact enough to prune with the click that picks. A finger gets the tree enlarged first.
    const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
    const node = event.target instanceof Element && event.target.closest("[data-node]");
    if (byMouse && node) use("prune", Number(node.getAttribute("data-node")));
    else requestAnimationFrame(() => find(".trees-tools")?.scrollIntoView({ block: "nearest" }));
  });

  // On a phone, the sign is all that shows of a tree while another is worked on.
  on(stage, "click", ".trees-plot > .trees-sign", ({ parentElement }) => {
    parentElement?.querySelector(".trees-pick")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  on(stage, "click", ".trees-draft [data-node]", (node) => work && use(work.tool, Number(node.dataset.node)));
  on(stage, "click", ".trees-back", back);

  on(stage, "keydown", ".trees-draft [role=treeitem]", (node, event) => {
    if (!work || event.altKey || event.ctrlKey || event.metaKey) return;
    const id = Number(node.dataset.node);
    const tool = { Enter: work.tool, " ": work.tool, Delete: "prune", "-": "prune", "+": "grow", "=": "grow" }[
      event.key
    ];
    if (tool) use(tool, id);
    else if (event.key === "Backspace") back();
    else if (event.key.startsWith("Arrow")) work.focus = climb(work.draft, id, event.key);
    else return;
    event.preventDefault();
    show();
    focus();
  });
  on(stage, "keydown", ".trees", (_, event) => event.key === "Escape" && work && putDown());

  on(stage, "input", ".trees-tools input", (input) => {
    if (!work || !(input instanceof HTMLInputElement)) return;
    if (input.name === "tool") work.tool = input.value;
    else change(read(input.value).shape ? draftOf(plainText(input.value)) : work.draft, input.value);
  });

  on(stage, "submit", ".trees-tools", () => {
    if (work && judge(work).state === "smaller") play(`${work.place + 1} ${read(work.text).shape}`);
  });

  stage.addEventListener("frame", () => {
    if (find(".trees-tools") && work?.forest.join() !== forest().join()) work = undefined;
    show();
  });
}
