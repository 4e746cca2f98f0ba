// Finds what a lowered style sheet uses that an old browser lacks.

import { generate, parse, walk } from "css-tree";
import { lacking, mdn } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

/** MDN files functions under the type of their result, at any depth. */
const functions = new Map();
for (const queue = [types]; queue.length > 0; ) {
  for (const [name, entry] of Object.entries(queue.shift())) {
    if (name === "__compat") continue;
    if (!functions.has(name)) functions.set(name, entry);
    queue.push(entry);
  }
}

/** @param {string} unit */
function unitEntry(unit) {
  const size = { s: "small", l: "large", d: "dynamic" }[/^([sld])v/.exec(unit)?.[1] ?? ""];
  if (size) return types.length[`viewport_percentage_units_${size}`];
  return types.length[unit.startsWith("cq") ? "container_query_length_units" : unit];
}

/** Whether a selector is dropped for its :has(), which it is not for one inside :is() or :where(). @param {any} selector */
function usesHas(selector) {
  let found = false;
  walk(selector, (/** @type {any} */ { type, name }) => {
    if (type !== "PseudoClassSelector") return;
    if (name === "is" || name === "where") return walk.skip;
    found ||= name === "has";
  });
  return found;
}

/**
 * The features in a declaration, each as its name and MDN's entry.
 * @param {any} declaration
 */
function featuresOf({ property, value }) {
  /** @type {[string, any][]} */
  const features = [[property, properties[property]]];
  if (property === "text-decoration" && value.children.size > 1)
    features.push(["text-decoration with several parts", properties[property].includes_thickness]);
  walk(value, (/** @type {any} */ node) => {
    const { type, name, unit } = node;
    // These have a stand-in in a browser that lacks their fallback.
    if (type === "Function" && /^var\(--(cqi|svh|empty-alt),/.test(generate(node))) return walk.skip;
    if (type === "Function") features.push([`${name}()`, functions.get(name)]);
    if (type === "Dimension") features.push([unit, unitEntry(unit)]);
    if (type === "Identifier") features.push([`${property}: ${name}`, properties[property]?.[name]]);
    if (property === "content" && node.value === "/" && type === "Operator")
      features.push(["content: … / …", properties.content.alt_text]);
  });
  return features;
}

/**
 * @param {import("./support.js").Oldest} oldest
 * @param {string} file
 * @param {string} css
 */
export function checkStyles(oldest, file, css) {
  /** @type {import("./support.js").Fault[]} */
  const faults = [];
  /** @this {any} @param {any} node @param {any} item */
  function visit(node, item) {
    /** @param {string} feature @param {any} entry @param {(prefix: string) => boolean} [prefixed] */
    const need = (feature, entry, prefixed) => {
      const browsers = /^:?-/.test(feature) ? [] : lacking(oldest, entry, prefixed); // a prefix is for one browser
      const place = this.rule?.prelude;
      if (browsers.length > 0) faults.push({ where: `${file} ${place ? generate(place) : ""}`, feature, browsers });
    };
    switch (node.type) {
      case "Atrule":
        // What a browser is asked about first is not checked.
        if (node.name === "supports" && !generate(node.prelude).startsWith("not")) return walk.skip;
        return need(`@${node.name}`, atRules[node.name]);
      case "AtrulePrelude":
        if (this.atrule.name === "media" && /[<>]|\b(not|or) ?\(/.test(generate(node)))
          need("a media query with a range, not or or", atRules.media.range_syntax);
        return walk.skip;
      case "SelectorList":
        if (node === this.rule?.prelude && node.children.some(usesHas) && !node.children.toArray().every(usesHas))
          need("a list of selectors of which only some use :has()", selectors.has);
        return;
      case "NestingSelector":
        return need("&", selectors.nesting);
      case "PseudoClassSelector":
        // Such a rule shows what is chosen, or which fields count, so it is never only decoration.
        if (
          node.name === "has" &&
          generate(node).includes(":checked") &&
          !generate(this.rule.prelude).includes(`:is(${generate(node)},[data-checked`)
        )
          need("a form of :has(:checked) that lower.go does not know", selectors.has);
        return need(`:${node.name}`, selectors[node.name]);
      case "PseudoElementSelector":
        return need(`:${node.name}`, selectors[node.name]);
      case "Declaration": {
        // A browser keeps an earlier value, unless the later has a variable: then it cannot tell in time.
        if (item.prev?.data.property === node.property && !generate(node.value).includes("var(")) return walk.skip;
        /** @param {string} prefix */
        const prefixed = (prefix) =>
          this.block.children.some((/** @type {any} */ each) => each.property === prefix + node.property);
        for (const [feature, entry] of featuresOf(node)) need(feature, entry, prefixed);
        return walk.skip;
      }
    }
  }
  walk(parse(css, { parseCustomProperty: true }), visit);
  return faults;
}
