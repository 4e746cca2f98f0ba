// Draws a draft as templates/boards/trees/layout.go draws a standing tree, where the constants are explained.

import { say } from "../../layout/messages.js";
import { brackets } from "./draft.js";
import { ordinal, read, STUMP } from "./rules.js";

/** @import { DraftNode } from "./draft.js" */

const MAX_REACH = 116;
const MAX_RISE = 202;
const MIN_BRANCH = 62;
const LEAF_GAP = 40;
const MAX_FAN = 2.5;
const MAX_WEDGE = 0.56;
const ONE_ROW_LEAVES = 8;
const MAX_ZOOM = 1.3;

/** A node, and the branch that leads to it. */
class Limb {
  height = 0;
  leaves = 0;
  /** Whether it bears anything that is not cut. */
  forked = false;
  angle = 0;
  radius = 0;
  x = 0;
  y = 0;
  bendX = 0;
  bendY = 0;

  /**
   * @param {DraftNode} node
   * @param {Limb} [parent]
   */
  constructor(node, parent) {
    this.node = node;
    /** @type {Limb} */
    this.parent = parent ?? this;
  }
}

/** @param {DraftNode[]} draft */
function limbsOf(draft) {
  /** @type {Limb[]} */
  const path = [];
  const limbs = draft.map((node) => {
    const limb = new Limb(node, path[node.depth - 1]);
    path[node.depth] = limb;
    return limb;
  });
  for (const limb of [...limbs].reverse()) {
    const { parent } = limb;
    limb.leaves ||= 1;
    if (parent === limb) break;
    parent.leaves += limb.leaves;
    parent.height = Math.max(parent.height, limb.height + 1);
    parent.forked ||= !limb.node.cut;
  }
  return limbs;
}

/**
 * Places all the limbs but the root, and returns the scale of leaves, knots and wood.
 * @param {Limb[]} crown
 */
function layOut(crown) {
  const leaves = crown[0]?.parent.leaves ?? 1;
  const wedge = Math.min(MAX_WEDGE, MAX_FAN / leaves);
  const rim = Math.max(LEAF_GAP / wedge, 1.4 * MIN_BRANCH) * (leaves > ONE_ROW_LEAVES ? 0.62 : 1);
  const row = leaves > ONE_ROW_LEAVES ? LEAF_GAP : 0;
  const wave = Math.min(2.4, 14 / (crown[0]?.parent.height ?? 1));
  let passed = 0;
  for (const limb of crown) {
    limb.angle = (passed + (limb.leaves - leaves) / 2) * wedge;
    limb.radius = limb.parent.radius + Math.max(MIN_BRANCH, (rim - limb.parent.radius) / (limb.height + 1));
    if (limb.height === 0) limb.radius += row * (passed++ % 2);
    limb.x = limb.radius * Math.sin(limb.angle) + 8 * Math.sin(wave * (limb.node.depth - 1));
    limb.y = -limb.radius * Math.cos(limb.angle);
  }
  const across = Math.min(MAX_ZOOM, MAX_REACH / Math.max(1, ...crown.map((limb) => Math.abs(limb.x))));
  const up = Math.min(MAX_ZOOM, MAX_RISE / Math.max(1, ...crown.map((limb) => -limb.y)), 1.5 * across);
  for (const limb of crown) {
    const { parent } = limb;
    limb.x *= across;
    limb.y *= up;
    const lead = 0.36 * Math.hypot(limb.x - parent.x, limb.y - parent.y);
    const heading = (2 * parent.angle + limb.angle) / 3;
    limb.bendX = parent.x + lead * Math.sin(heading);
    limb.bendY = parent.y - lead * Math.cos(heading);
  }
  return Math.max(0.22, Math.min(across, up));
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

/** @param {number[]} numbers */
const spell = (...numbers) => numbers.map((n) => n.toFixed(1)).join(" ");

/**
 * @param {Limb} limb
 * @param {number} size
 */
function wood({ node, parent, leaves, height, x, y, bendX, bendY }, size) {
  const girth = size * Math.min(13, 1.5 + 2.6 * Math.sqrt(leaves + 2 * height));
  return `<path id="trees-wood${node.id}" class="trees-wood${node.cut ? " trees-cut" : ""}" data-node="${node.id}"
    d="M${spell(parent.x, parent.y)}Q${spell(bendX, bendY, x, y)}" stroke-width="${spell(girth)}" pathLength="1"/>`;
}

/**
 * A node as an item of an ARIA tree, which a screen reader hands the arrow keys to.
 * @param {Limb} limb
 * @param {number} focus the id of the one node that the Tab key stops at
 */
function treeItem({ node, forked, leaves, height, x, y, bendX, bendY }, focus) {
  const root = node.depth === 0;
  const knot = root || (node.cut ? height > 0 : forked);
  const state = node.cut ? "pruned" : "standing";
  const name = root
    ? say("trees.trunk")
    : knot
      ? say(`trees.branch.${state}`, { height: height + 1, width: leaves })
      : say(`trees.leaf.${state}`);
  return `<g id="trees-node${node.id}" class="trees-node${node.cut ? " trees-cut" : ""}" data-node="${node.id}"
    role="treeitem" aria-level="${node.depth + 1}" aria-label="${escaped(name)}"
    tabindex="${node.id === focus ? 0 : -1}"
    style="--x:${spell(x)};--y:${spell(y)};--turn:${Math.atan2(x - bendX, bendY - y).toFixed(2)}${root ? ";--size:1" : ""}">
    <circle class="hit" cy="${knot ? 0 : -5}" r="21"/><use href="#trees-${knot ? "knot" : "leaf"}"/></g>`;
}

/**
 * Text with ordinals in it as HTML.
 * @param {string} text
 */
export function raised(text) {
  const innermost = /\^\(([^()]*)\)/;
  let html = escaped(text).replaceAll("^ω", "<sup>ω</sup>");
  while (innermost.test(html)) html = html.replace(innermost, "<sup>$1</sup>");
  return html;
}

/**
 * The HTML of a draft with its sign.
 * @param {DraftNode[]} draft
 * @param {{number: number, box: string, focus: number}} plot
 */
export function draw(draft, { number, box, focus }) {
  const limbs = limbsOf(draft);
  const crown = limbs.slice(1);
  const size = layOut(crown);
  const canopy = crown
    .filter((limb) => !limb.node.cut)
    .map(({ x, y, bendX, bendY }) => `M${spell((x + bendX) / 2, (y + bendY) / 2)}L${spell(x, y)}`);
  const value = ordinal(read(brackets(draft)).shape ?? STUMP);
  // The root comes last, so that nothing covers it.
  const nodes = [...crown, ...limbs.slice(0, 1)].map((limb) => treeItem(limb, focus));
  return `<svg viewBox="${box}" preserveAspectRatio="xMidYMax" style="--size:${size.toFixed(2)}"
      role="tree" aria-label="${escaped(say("trees.tree", { tree: number }))}" aria-describedby="trees-keys">
      <g aria-hidden="true">
        <use href="#trees-ground"/><path class="trees-canopy" d="${canopy.join("")}"/>
        <g>${crown.map((limb) => wood(limb, size)).join("")}</g>
        <g data-node="0"><rect class="hit" x="-30" width="60" height="82"/><use href="#trees-trunk"/></g>
      </g>
      ${nodes.join("")}
    </svg>
    <p class="trees-sign" aria-hidden="true">
      <small>${escaped(say("trees.number", { tree: number }))}</small><b class="${value.length > 16 ? "trees-long" : ""}">${raised(value)}</b>
    </p>`;
}
