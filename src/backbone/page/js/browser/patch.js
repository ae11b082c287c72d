/** Making elements match their description, while keeping those that already do. */

/** @import { Attributes, Tag } from "../model.js" */

const SVG = "http://www.w3.org/2000/svg";
const NOT_DRAWN = ["on", "key", "repeats", "isInstant", "checked", "value"];

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tag: Tag, parent?: Element) => HTMLElement} */
export function create(tag, parent) {
  const isSvg = tag.tag === "svg" || parent?.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, tag.tag) : document.createElement(tag.tag);
  return patch(/** @type {HTMLElement} */ (element), tag);
}

/** @type {(element: HTMLElement, tag: Tag) => HTMLElement} */
export function patch(element, tag) {
  const [before, now] = [drawn.get(element)?.attributes ?? {}, tag.attributes];
  drawn.set(element, tag);
  for (const name of Object.keys({ ...before, ...now })) {
    if (before[name] !== now[name] && !NOT_DRAWN.includes(name)) set(element, name, now[name]);
  }
  const nodes = [...element.childNodes];
  for (const [at, child] of tag.children.entries()) {
    const node = updated(nodes[at], child, element);
    if (!nodes[at]) element.append(node);
    else if (node !== nodes[at]) nodes[at].replaceWith(node);
  }
  for (const node of nodes.slice(tag.children.length)) node.remove();
  // The player changes these too, so they are compared with the element itself.
  for (const name of ["checked", "value"]) {
    if (name in now && Reflect.get(element, name) !== now[name])
      Reflect.set(element, name, now[name]);
  }
  return element;
}

/** @type {(node: ChildNode | undefined, child: Tag | string, parent: Element) => Node} */
function updated(node, child, parent) {
  if (typeof child === "string") {
    return node instanceof Text && node.data === child ? node : new Text(child);
  }
  const old = node && drawn.get(node);
  const isSame = old?.tag === child.tag && old.attributes.key === child.attributes.key;
  return isSame ? patch(/** @type {HTMLElement} */ (node), child) : create(child, parent);
}

/** @type {(element: HTMLElement, name: string, value: Attributes[string]) => void} */
function set(element, name, value) {
  // The content security policy forbids the attribute, but not the property.
  if (name === "style") element.style.cssText = String(value || "");
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}
