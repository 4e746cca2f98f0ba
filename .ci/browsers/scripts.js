// Finds what a script uses that an old browser lacks. It asks TypeScript what each value is, since a name is not enough:
// every browser has the size of a Set, but not that of a URLSearchParams.

import { transformSync } from "esbuild";
import { SyntaxKind } from "typescript/unstable/ast";
import { lacking, mdn } from "./support.js";

const interfaces = { ...mdn.api, ...mdn.javascript.builtins };

/** MDN's entries for the members with a name, by their interface. @type {Map<string, Map<string, any>>} */
const members = new Map();
for (const [owner, entries] of Object.entries(interfaces)) {
  for (const [key, entry] of Object.entries(entries)) {
    const name = key.replace(/_static$/, "");
    if (name !== key && name in entries) continue; // Response.json: the instance's is the one in use
    members.set(name, (members.get(name) ?? new Map()).set(owner, entry));
  }
}

/**
 * MDN's names for a type and all that it extends.
 * @param {any} checker
 * @param {any} type
 * @returns {string[]}
 */
function namesOf(checker, type) {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((/** @type {any} */ each) => namesOf(checker, each));
  const apparent = checker.getApparentType(type) ?? type;
  const declared = apparent.isTypeReference() ? apparent.getTarget() : apparent;
  const name = declared.getSymbol()?.name.replace(/^Readonly|Constructor$/g, "") ?? "";
  const bases = (declared.getBaseTypes() ?? []).flatMap((/** @type {any} */ base) => namesOf(checker, base));
  return [name.replace(/^\w+\d+(Clamped)?Array$/, "TypedArray").replace("IteratorObject", "Iterator"), ...bases];
}

/**
 * The browsers that cannot parse a script: those for which esbuild would change it.
 * @param {import("./support.js").Oldest} oldest
 * @param {string} code
 */
function cannotParse(oldest, code) {
  /** @param {string} target */
  const written = (target) => transformSync(code, { target, supported: { "top-level-await": true } }).code;
  const newest = written("esnext");
  return Object.entries(oldest)
    .filter((entry) => written(entry.join("")) !== newest)
    .map((entry) => entry.join(" "));
}

/**
 * @param {import("./support.js").Oldest} oldest
 * @param {string} file
 * @param {any} source TypeScript's tree of the file
 * @param {any} checker
 */
export function checkScript(oldest, file, source, checker) {
  /** @type {import("./support.js").Fault[]} */
  const faults = [{ where: file, feature: "some syntax", browsers: cannotParse(oldest, source.text) }];
  /** @param {any} entry */
  const isNew = (entry) => lacking(oldest, entry).length > 0;
  /** @param {any} node @param {string} feature @param {any} entry */
  function need(node, feature, entry) {
    if (!isNew(entry)) return;
    const line = source.text.slice(0, node.end).split("\n").length;
    faults.push({ where: `${file}:${line}`, feature, browsers: lacking(oldest, entry) });
  }

  /** Whether the file has a method or a field of its own with a name. @param {string} name */
  const defines = (name) => new RegExp(`(^|[^.\\w$])${name}[(:]|\\.${name} ?=[^=]`).test(source.text);

  /** @param {any} node */
  function checkMember({ expression, name }) {
    const owners = members.get(name.text) ?? new Map();
    if (![...owners.values()].some(isNew)) return;
    const type = checker.getTypeAtLocation(expression);
    const owner = [expression.text, ...namesOf(checker, type)].find((each) => owners.has(each));
    if (owner) return need(name, `${owner}.${name.text}`, owners.get(owner));
    // Of an unknown value, a call is judged by its name, if that is new wherever it is found.
    const called =
      name.parent.parent.kind === SyntaxKind.CallExpression && name.parent.parent.expression === name.parent;
    if (called && !defines(name.text) && !checker.getSymbolAtLocation(name) && [...owners.values()].every(isNew))
      need(name, `.${name.text}()`, [...owners.values()][0]);
  }

  /** @param {any} node */
  function checkGlobal(node) {
    const entry = interfaces[node.text] ?? mdn.api.Window[node.text];
    if (node.parent.name === node || node.parent.propertyName === node || !isNew(entry)) return;
    const declared = checker.getSymbolAtLocation(node)?.declarations[0]?.path;
    if (!declared || /\/lib\.[\w.]+\.d\.ts$/.test(declared)) need(node, node.text, entry);
  }

  /** A string may be a selector or a media query. @param {any} node */
  function checkString(node) {
    for (const [, name] of node.text.matchAll(/:([a-z-]+)/g))
      need(node, `:${name} in a script`, mdn.css.selectors[name]);
    if (/\((width|height) *[<>]/.test(node.text)) need(node, "a media range", mdn.css["at-rules"].media.range_syntax);
  }

  /** @param {any} node */
  function visit(node) {
    if (node.kind === SyntaxKind.PropertyAccessExpression) checkMember(node);
    else if (node.kind === SyntaxKind.Identifier) checkGlobal(node);
    else if (node !== source && typeof node.text === "string") checkString(node);
    node.forEachChild(visit);
  }
  visit(source);
  return faults.filter(({ browsers }) => browsers.length > 0);
}
