/** What MDN's compatibility data says of a feature, named by its path like "api.Window.fetch". */

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @typedef {{feature: string, line: number, prefixes?: string[]}} Use */
/** @typedef {Record<string, string>} Browsers the oldest version of each that must work */

/** @param {string} feature */
export function lookUp(feature) {
  return feature.split(".").reduce((node, name) => node?.[name], data);
}

/**
 * The browsers in which a use may fail, in the given version or any later one.
 * @param {Use} use
 * @param {Browsers} browsers
 */
export function lackingIn({ feature, prefixes = [] }, browsers) {
  const support = lookUp(feature)?.__compat?.support ?? {};
  return Object.keys(browsers).filter((browser) => {
    const whole = [support[browser] ?? { version_added: "1" }]
      .flat()
      .filter((it) => !it.partial_implementation && !it.flags && !it.alternative_name)
      .filter((it) => !it.prefix || prefixes.includes(it.prefix));
    return !lasts(whole, browsers[browser]);
  });
}

/**
 * Whether these spans of versions leave no gap from `version` to today.
 * @param {{version_added: string | false, version_removed?: string}[]} spans
 * @param {string} version
 * @returns {boolean}
 */
function lasts(spans, version) {
  return spans.some(({ version_added: added, version_removed: removed }) => {
    if (!added || isAfter(added, version)) return false;
    return !removed || (isAfter(removed, version) && lasts(spans, removed));
  });
}

/**
 * @param {string} one like "15.4", "≤37" or "preview"
 * @param {string} other
 */
function isAfter(one, other) {
  return one.replace("≤", "").localeCompare(other, "en", { numeric: true }) > 0;
}
