/**
 * Fails if a folder's styles, scripts or pages use what its oldest browsers lack, by MDN's data.
 *
 *     node tools/checks/compatibility/check.js page|site FOLDER
 *
 * The ready-made linters miss keywords, media queries' `or`, and members such as `element.inert`.
 */

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { markupFeatures, usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lackingIn } from "./support.js";

const OLDEST = {
  page: {
    safari: "15.4",
    safari_ios: "15.4",
    chrome: "100",
    chrome_android: "100",
    firefox: "115",
  },
  site: {
    safari: "16.4",
    safari_ios: "16.4",
    chrome: "112",
    chrome_android: "112",
    firefox: "115",
  },
};

// Features that some browser lacks in whole or in part, each with why play is unharmed.
const HARMLESS = JSON.parse(readFileSync(new URL("harmless.json", import.meta.url), "utf8"));

/** @param {string} text */
function usesInMarkup(text) {
  return [...text.matchAll(/<(\w+)([^>]*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const attributes = rest.replace(/="[^"]*"/g, "").match(/[\w-]+/g) ?? [];
    const line = text.slice(0, index).split("\n").length;
    return markupFeatures(tag, attributes).map((feature) => ({ feature, line }));
  });
}

const [audience, folder] = process.argv.slice(2);
const browsers = OLDEST[audience];
const paths = readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name));
const endingIn = (suffix) => paths.filter((path) => path.endsWith(suffix));
const files = [
  ...usesInScripts(endingIn(".js")),
  ...endingIn(".css").map((path) => [path, usesInStyles(readFileSync(path, "utf8"))]),
  ...endingIn(".html").map((path) => [path, usesInMarkup(readFileSync(path, "utf8"))]),
];
if (!files.length) throw new Error(`${folder} holds nothing to check.`);

for (const [path, uses] of files) {
  for (const use of uses.filter(({ feature }) => !(feature in HARMLESS))) {
    const lacking = lackingIn(use, browsers).map((name) => `${name} ${browsers[name]}`);
    if (!lacking.length) continue;
    console.log(
      `${relative(".", path)}:${use.line}: ${use.feature} fails in ${lacking.join(", ")}`,
    );
    process.exitCode = 1;
  }
}
