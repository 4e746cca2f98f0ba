// The rules of Set of Trees, so that a move can be judged while it is being made. The server remains the judge: this
// follows games/trees, and a browser test holds the two to the same words.
//
// A shape is a tree in brackets with every node's branches in descending order. Since ")" sorts after "(", the greater
// of two shapes is the one that sorts first.

import { say } from "../../layout/messages.js";
import { plainText } from "../../layout/plain.js";

export const STUMP = "()";
const MAX_NODES = 200;
const MAX_SPAN = 1600;
const SHOWN_TERMS = 10;
const SHOWN_STOREYS = 4;

/**
 * Reads brackets, with branches in any order and white space anywhere.
 * @param {string} text
 * @returns {{shape: string, problem?: undefined} | {shape?: undefined, problem: string}}
 */
export function read(text) {
  /** @type {string[][]} */
  const outer = [];
  /** @type {string[]} */
  let branches = [];
  let nodes = 0;
  for (const c of plainText(text).replace(/\s/g, "")) {
    if (c === "(") {
      if (outer.length === 0 && nodes > 0) {
        return { problem: say("trees.shape.several") };
      }
      if (++nodes > MAX_SPAN) return { problem: say("trees.shape.too-large", { max: String(MAX_SPAN) }) };
      outer.push(branches);
      branches = [];
      continue;
    }
    if (c !== ")") return { problem: say("trees.shape.not-brackets") };
    const siblings = outer.pop();
    if (!siblings) return { problem: say("trees.shape.not-opened") };
    siblings.push(`(${branches.sort().join("")})`);
    branches = siblings;
  }
  if (outer.length > 0) return { problem: say("trees.shape.not-closed", { open: String(outer.length) }) };
  return branches[0] ? { shape: branches[0] } : { problem: say("trees.shape.empty") };
}

/**
 * Counts the branches on a root by their shape, from the greatest down.
 * @param {string} shape
 */
function tally(shape) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (let i = 1, from = 1, depth = 0; i < shape.length - 1; i++) {
    depth += shape[i] === "(" ? 1 : -1;
    if (depth > 0) continue;
    const branch = shape.slice(from, i + 1);
    counts.set(branch, (counts.get(branch) ?? 0) + 1);
    from = i + 1;
  }
  return counts;
}

/**
 * A tree's value as text, as in "ω^(ω + 1) + ω²·2 + 3".
 * @param {string} shape
 */
export function ordinal(shape) {
  let room = SHOWN_TERMS;

  /** @type {(tree: string, storey: number) => string} */
  const sum = (tree, storey) => {
    const terms = [];
    for (const [branch, times] of tally(tree)) {
      if (room === 0 || storey === SHOWN_STOREYS) {
        terms.push("…");
        break;
      }
      room--;
      terms.push(branch === STUMP ? times : power(branch, storey) + (times > 1 ? `·${times}` : ""));
    }
    return terms.join(" + ") || "0";
  };

  /** @type {(tree: string, storey: number) => string} */
  const power = (tree, storey) => {
    if (tree === "(())") return "ω";
    if (tree === "((()))") return "ω^ω";
    if (tree.startsWith("(((")) return `ω^(${sum(tree, storey + 1)})`;
    return `ω${String(tree.length / 2 - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
  };

  return sum(shape, 0);
}

/**
 * The nodes of the tree whose count of each branch is the forest's counts, merged.
 * @param {string[]} forest
 * @param {(a: number, b: number) => number} merge
 */
function mergedNodes(forest, merge) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const tree of forest) {
    for (const [branch, n] of tally(tree)) counts.set(branch, merge(counts.get(branch) ?? 0, n));
  }
  return [...counts].reduce((nodes, [branch, n]) => nodes + (n * branch.length) / 2, 1);
}

/**
 * Why a shape may not replace a tree, or "" if it may.
 * @param {string[]} forest
 * @param {number} place counted from 0
 * @param {string} shape
 */
export function refusal(forest, place, shape) {
  const old = forest[place] ?? STUMP;
  if (shape === old) return say("trees.illegal.unchanged", { old: ordinal(old) });
  if (shape < old) {
    const before = tally(old);
    const [branch = STUMP, now = 0] = [...tally(shape)].find(([branch, n]) => n !== before.get(branch)) ?? [];
    return say("trees.illegal.not-smaller", {
      shape: ordinal(shape),
      old: ordinal(old),
      worth: ordinal(`(${branch})`),
      before: String(before.get(branch) ?? 0),
      now: String(now),
    });
  }
  const after = forest.map((tree, i) => (i === place ? shape : tree));
  if (shape.length / 2 > MAX_NODES && mergedNodes(after, (a, b) => a ^ b) > 1) {
    return say("trees.illegal.too-large", { nodes: String(shape.length / 2), max: MAX_NODES });
  }
  if (mergedNodes(after, (a, b) => a | b) > MAX_SPAN) {
    return say("trees.illegal.too-thick", { max: String(MAX_SPAN) });
  }
  return "";
}
