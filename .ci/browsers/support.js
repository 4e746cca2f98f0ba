// What the oldest browsers have, by MDN's compatibility data.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @typedef {Record<string, string>} Oldest a version for each browser, by esbuild's name for it */
/** @typedef {{where: string, feature: string, browsers: string[]}} Fault */

/**
 * @param {string} a
 * @param {string} b
 */
const later = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true }) > 0;

/**
 * The browsers that lack a feature. One that has it in part counts as having it.
 * @param {Oldest} oldest
 * @param {any} feature an entry of MDN's. One that MDN does not know is lacked by none
 * @param {(prefix: string) => boolean} [prefixed] whether the code also uses the feature with a prefix
 */
export function lacking(oldest, feature, prefixed = () => false) {
  return Object.entries(oldest)
    .filter(([browser, version]) => {
      const support = feature?.__compat?.support[browser === "ios" ? "safari_ios" : browser];
      /** @param {any} way */
      const works = (way) =>
        way.version_added &&
        !later(way.version_added, version) &&
        (!way.version_removed || later(way.version_removed, version)) &&
        !way.flags &&
        !way.alternative_name &&
        (!way.prefix || prefixed(way.prefix));
      return support && ![support].flat().some(works);
    })
    .map((entry) => entry.join(" "));
}
