// A tree that is being pruned and regrown. A draft never changes, so going back is only a matter of keeping the old ones.

/**
 * A draft is its nodes in the order of their brackets, which is left as the visitor made it so that nothing jumps.
 * @typedef {object} DraftNode
 * @property {number} id stays with the node from draft to draft; the root's is 0
 * @property {number} depth
 * @property {boolean} cut a pruned node keeps its room, and can be put back, until something is grown
 */

/**
 * @param {string} text well-formed brackets
 * @returns {DraftNode[]}
 */
export function draftOf(text) {
  const draft = [];
  let depth = 0;
  for (const c of text) {
    if (c === "(") draft.push({ id: draft.length, depth: depth++, cut: false });
    if (c === ")") depth--;
  }
  return draft;
}

/** @param {DraftNode[]} draft */
export function brackets(draft) {
  const kept = draft.filter((node) => !node.cut);
  return kept.map((node, i) => `(${")".repeat(node.depth + 1 - (kept[i + 1]?.depth ?? 0))}`).join("");
}

/**
 * Where a node's subtree begins and ends.
 * @param {DraftNode[]} draft
 * @param {number} id
 */
function subtree(draft, id) {
  const from = draft.findIndex((node) => node.id === id);
  const depth = draft[from]?.depth ?? 0;
  const next = draft.findIndex((node, i) => i > from && node.depth <= depth);
  return { from, to: next < 0 ? draft.length : next, depth };
}

/**
 * Cuts off a node and all above it. The root itself stays.
 * @param {DraftNode[]} draft
 * @param {number} id
 */
export function prune(draft, id) {
  const { from, to } = subtree(draft, id);
  return draft.map((node, i) => (i > 0 && from <= i && i < to ? { ...node, cut: true } : node));
}

/**
 * Puts back a node, all above it, and the wood that bears it.
 * @param {DraftNode[]} draft
 * @param {number} id
 */
export function restore(draft, id) {
  const { from, to, depth } = subtree(draft, id);
  const bearers = new Set();
  for (let i = from, below = depth - 1; below >= 0; i--) {
    if (draft[i]?.depth !== below) continue;
    bearers.add(i);
    below--;
  }
  return draft.map((node, i) => (bearers.has(i) || (from <= i && i < to) ? { ...node, cut: false } : node));
}

/**
 * Grows a leaf on a node, and clears away what was cut.
 * @param {DraftNode[]} draft
 * @param {number} id
 */
export function grow(draft, id) {
  const { to, depth } = subtree(draft, id);
  const leaf = { id: Math.max(...draft.map((node) => node.id)) + 1, depth: depth + 1, cut: false };
  return [...draft.slice(0, to), leaf, ...draft.slice(to)].filter((node) => !node.cut);
}

/**
 * The node that an arrow key leads to: up to a child, down to the parent, or sideways at the same depth.
 * @param {DraftNode[]} draft
 * @param {number} id
 * @param {string} key
 */
export function climb(draft, id, key) {
  const { from, to, depth } = subtree(draft, id);
  const found = {
    ArrowUp: draft.slice(from + 1, to)[0],
    ArrowDown: draft.slice(0, from).findLast((node) => node.depth < depth),
    ArrowLeft: draft.slice(0, from).findLast((node) => node.depth === depth),
    ArrowRight: draft.slice(to).find((node) => node.depth === depth),
  }[key];
  return found?.id ?? id;
}
