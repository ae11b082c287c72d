/** The features that scripts use. TypeScript says what each name refers to, so `x.at` is exact. */

import { ScriptTarget, SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { lookUp } from "./support.js";

/** @import { Use } from "./support.js" */

const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  target: ScriptTarget.ESNext,
  types: [],
};
const PATTERNS = {
  "regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "regular_expressions.modifier": /\(\?[ims-]+:/,
  "builtins.RegExp.unicodeSets": /\/\w*v\w*$/,
};

/**
 * @param {string[]} paths absolute
 * @returns {Map<string, Use[]>}
 */
export function usesInScripts(paths) {
  const api = new API({ cwd: process.cwd() });
  try {
    const snapshot = api.createSnapshot({
      createPrograms: [{ rootFiles: paths, compilerOptions: OPTIONS }],
    });
    const [{ program, checker }] = snapshot.getProjects();
    return new Map(paths.map((path) => [path, usesIn(program.getSourceFile(path), checker)]));
  } finally {
    api.close();
  }
}

function usesIn(file, checker) {
  const uses = [];
  const visit = (node) => {
    for (const feature of [...syntaxOf(node), ...interfacesOf(node, checker)]) {
      const line = file.text.slice(0, node.getStart(file)).split("\n").length;
      uses.push({ feature, line });
    }
    node.forEachChild(visit);
  };
  visit(file);
  return uses;
}

/** Only syntax that came after 2021 can be missing from the browsers that we support. */
function syntaxOf(node) {
  const named = (...names) => names.map((name) => `javascript.${name}`);
  switch (node.kind) {
    case SyntaxKind.ClassStaticBlockDeclaration:
      return named("classes.static.initialization_blocks");
    case SyntaxKind.ImportAttributes:
      return named("statements.import.import_attributes");
    case SyntaxKind.RegularExpressionLiteral:
      return named(...Object.keys(PATTERNS).filter((name) => PATTERNS[name].test(node.text)));
    case SyntaxKind.VariableDeclarationList:
      return /^(await )?using /.test(node.getText()) ? named("statements.using") : [];
    case SyntaxKind.AwaitExpression:
      return isInFunction(node) ? [] : named("operators.await.top_level");
    default:
      return [];
  }
}

function isInFunction(node) {
  return Boolean(node.parameters || (node.parent && isInFunction(node.parent)));
}

function interfacesOf(node, checker) {
  switch (node.kind) {
    case SyntaxKind.Identifier:
      return featuresNamed(node, checker);
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return featuresPassed(node, checker);
    default:
      return [];
  }
}

/** The built-in object, or member of one, that a name refers to. */
function featuresNamed(name, checker) {
  const { parent } = name;
  const isUnpacked = parent.kind === SyntaxKind.BindingElement;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === name;
  const ownerNode = isUnpacked ? parent.parent : isMember && parent.expression;
  const owner = ownerNode && checker.getNonNullableType(checker.getTypeAtLocation(ownerNode));
  const symbol = isUnpacked
    ? checker.getPropertyOfType(owner, name.text)
    : checker.getSymbolAtLocation(name);
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return [];

  // A member is filed under the class that first has it, never under a mixin.
  const owners = owner
    ? [ownerNode.getText(), ...lineage(checker.getApparentType(owner), checker), "Window"]
    : ["Window"];
  if (owners.includes("CSSStyleDeclaration") && lookUp(styleProperty(name.text))) {
    return [styleProperty(name.text)];
  }
  const members = owners.flatMap((it) => [`${it}.${name.text}`, `${it}.${name.text}_static`]);
  const isGlobal = !owner || owners.includes("globalThis") || owners[1] === "Window";
  return [...members, ...(isGlobal ? [name.text] : [])]
    .flatMap((it) => [`api.${it}`, `javascript.builtins.${it}`, `javascript.builtins.Intl.${it}`])
    .filter(lookUp)
    .slice(0, 1);
}

/** The names of a type and of all that it extends, as the data spells them. */
function lineage(type, checker) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((each) => lineage(checker.getApparentType(each), checker));
  }
  if (checker.isTupleType(type)) return ["Array"];
  const symbol = type.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = symbol.name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^.*(Int|Uint|Float)\d+.*Array$/, "TypedArray")
    .replace("IteratorObject", "Iterator");
  return [name, ...bases.flatMap((base) => lineage(base, checker))];
}

/** What a call names in its arguments: options, events, animated styles, tags and attributes. */
function featuresPassed(call, checker) {
  const name = call.expression.name ?? call.expression;
  if (name.kind !== SyntaxKind.Identifier) return [];
  const [first, ...rest] = call.arguments ?? [];
  const word = first?.kind === SyntaxKind.StringLiteral ? first.text : "";
  switch (name.text) {
    case "addEventListener": {
      const events = ["Element", "HTMLElement", "Document", "Window"];
      const type = checker.getTypeAtLocation(call.expression.expression ?? call.expression);
      const owners = [...lineage(type, checker), ...events];
      return owners
        .map((it) => `api.${it}.${word}_event`)
        .filter(lookUp)
        .slice(0, 1);
    }
    case "animate":
      return keysOf(first).map(styleProperty);
    case "html":
    case "createElement":
      return markupFeatures(word, keysOf(rest[0]));
    default: {
      const keys = [first, ...rest].flatMap(keysOf);
      const [called] = keys.length ? featuresNamed(name, checker) : [];
      const callee = call.kind === SyntaxKind.NewExpression ? `${called}.${name.text}` : called;
      return called ? keys.map((key) => `${callee}.options_${key}_parameter`) : [];
    }
  }
}

/**
 * @param {string} tag
 * @param {string[]} attributes
 */
export function markupFeatures(tag, attributes) {
  const element = `html.elements.${tag}`;
  return [
    element,
    ...attributes.flatMap((it) => [`${element}.${it}`, `html.global_attributes.${it}`]),
  ];
}

/** The keys of an object literal, or of each in an array literal. */
function keysOf(node) {
  if (node?.kind === SyntaxKind.ArrayLiteralExpression) return [...node.elements].flatMap(keysOf);
  if (node?.kind !== SyntaxKind.ObjectLiteralExpression) return [];
  return [...node.properties].flatMap((property) => property.name?.text ?? []);
}

/** @param {string} name like "zIndex" */
function styleProperty(name) {
  const dashed = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return name === "offset" ? "" : `css.properties.${dashed}`; // a keyframe's offset is no style
}
