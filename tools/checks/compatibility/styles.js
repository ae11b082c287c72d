/** The features that a style sheet uses. */

import { parse, walk } from "css-tree";
import { lookUp } from "./support.js";

/** @import { Use } from "./support.js" */

// Where the data files functions, other than directly under css.types.
const FUNCTION_GROUPS = "basic-shape color easing-function filter-function gradient image".split(
  " ",
);
const UNIT_GROUPS = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};
const PREFIX = /^-(webkit|moz)-/;

/**
 * @param {string} text
 * @returns {Use[]}
 */
export function usesInStyles(text) {
  const uses = [];
  const onParseError = (error) => {
    throw error; // what can't be read can't be checked
  };
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    const prefixes = prefixesBeside(this.declaration ?? node, this.block);
    for (const name of featuresOf(node, this)) {
      uses.push({ feature: `css.${name}`, line: node.loc.start.line, prefixes });
    }
  });
  return uses;
}

/** The prefixed twins that a declaration has in its block. */
function prefixesBeside({ property }, block) {
  const twins = block?.children
    .toArray()
    .filter((it) => it.property?.replace(PREFIX, "") === property);
  return property ? (twins ?? []).map((it) => it.property.slice(0, -property.length)) : [];
}

function featuresOf(node, { atrule, atrulePrelude, declaration, rule }) {
  const property = `properties.${declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`, ...(rule ? ["selectors.nesting"] : [])];
    case "Rule":
      return rule ? ["selectors.nesting"] : [];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["selectors.nth-child.of_syntax"] : [];
    case "Feature":
      return [`at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      if (atrulePrelude) return [`at-rules.${atrule.name}.${node.name}_syntax`];
      return [`${property}.${node.name}`];
    case "Function":
      return [property, "types", ...FUNCTION_GROUPS.map((group) => `types.${group}`)]
        .map((group) => `${group}.${node.name}`)
        .filter((name) => lookUp(`css.${name}`))
        .slice(-1);
    case "Dimension": {
      const group = Object.keys(UNIT_GROUPS).find((name) => UNIT_GROUPS[name].test(node.unit));
      return [`types.length.${group ?? node.unit}`];
    }
    default:
      return [];
  }
}
