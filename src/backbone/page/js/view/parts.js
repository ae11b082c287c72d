/** Elements as plain data, and the controls that the page is made of. Text stays text. */

import { icon } from "./icons.js";

/** @import { Attributes, Child, Step, StepWith, Tag } from "../model.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {StepWith<any> | false | null | undefined} Action without one, a control is disabled */

/**
 * @param {string} selector a tag's name and its classes, like "p.soft"
 * @param {(Attributes | Child)[]} rest its attributes, if it has any, and then its children
 * @returns {Tag}
 */
export function h(selector, ...rest) {
  const [[tag, ...classes], [first]] = [selector.split("."), rest];
  const hasOwn = first && typeof first === "object" && !Array.isArray(first) && !("tag" in first);
  const own = /** @type {Attributes} */ (hasOwn ? rest.shift() : {});
  const attributes = { ...own, class: [...classes, own.class].filter(Boolean).join(" ") || null };
  return { tag, attributes, children: flatten(/** @type {Child[]} */ (rest), []) };
}

/** @type {(children: Child[], flat: Tag["children"]) => Tag["children"]} */
function flatten(children, flat) {
  for (const child of children) {
    // A child that is left out keeps its place, so that its siblings stay the same elements.
    if (Array.isArray(child)) flatten(child, flat);
    else flat.push(child || "");
  }
  return flat;
}

/** @type {(label: string, on: Action, attributes?: Attributes, ...content: Child[]) => Tag} */
export function control(label, on, attributes = {}, ...content) {
  const all = { type: "button", key: label, on, "aria-disabled": !on && "true", ...attributes };
  return h("button", all, ...(content.length ? content : [label]));
}

/** @type {(label: string, on: Action, style?: string | false) => Tag} */
export const button = (label, on, style) => control(label, on, { class: `pill ${style || ""}` });

/** @type {(picture: IconName, label: string, on: Action, attributes?: Attributes) => Tag} */
export const iconButton = (picture, label, on, attributes) =>
  control(
    label,
    on,
    { class: "round", "aria-label": label, title: label, ...attributes },
    icon(picture),
  );

/** A line of a menu. @type {(picture: IconName, label: string, on: Action) => Tag} */
export const entry = (picture, label, on) =>
  control(label, on, { class: "entry" }, icon(picture), h("span", label));

/** @type {(heading: string, ...content: Child[]) => Tag} */
export const section = (heading, ...content) => h("section", h("h3", heading), ...content);

/** @type {(...buttons: Child[]) => Tag} */
export const row = (...buttons) => h("div.row", ...buttons);

/** @type {(field: Tag, label: string, about?: string) => Tag} */
export const labelled = (field, label, about) =>
  h("label.choice", field, h("span", label, about && h("span.soft", about)));

/** @type {(label: string, checked: boolean, on: StepWith<boolean>, about?: string) => Tag} */
export const checkbox = (label, checked, on, about) =>
  labelled(h("input", { type: "checkbox", key: label, checked, on }), label, about);

/** @type {(legend: string, choices: string[][], current: string, pick: Step) => Tag} */
export function radios(legend, choices, current, pick) {
  const items = choices.map(([value, label, about]) => {
    const on = /** @type {Step} */ (state) => pick(state, value);
    const attributes = { type: "radio", name: legend, key: value, checked: value === current, on };
    return labelled(h("input", attributes), label, about);
  });
  const isBrief = choices.every(([, , about]) => !about);
  return h("fieldset", h("legend", legend), h(isBrief ? "div.segments" : "div", items));
}

/** @type {(choices: [number, string][], value: number, pick: StepWith<number>, label?: string) => Tag} */
export function select(choices, value, pick, label) {
  const on = /** @type {Step} */ (state, chosen) => pick(state, Number(chosen));
  const options = choices.map(([each, text]) => h("option", { value: String(each) }, text));
  return h("select", { key: "select", value: String(value), on, "aria-label": label }, options);
}

/**
 * Names with their meanings or figures.
 * @type {(style: string, pairs: (string[] | false)[]) => Tag}
 */
export const definitions = (style, pairs) =>
  h(
    `dl.${style}`,
    pairs.map((pair) => pair && h("div", h("dt", pair[0]), h("dd", pair[1]))),
  );

/** @type {(done: number, all: number, label: string) => Tag} */
export const meter = (done, all, label) =>
  h("div.meter", {
    role: "progressbar",
    "aria-label": label,
    "aria-valuenow": done,
    "aria-valuemax": all,
    style: `--done: ${(100 * done) / all}%`,
  });
