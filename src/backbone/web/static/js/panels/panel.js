/** The one dialog that is open, if any. */

import { fill, html, pill } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** @type {HTMLDialogElement | null} */
let open = null;

export function isPanelOpen() {
  return Boolean(open?.open);
}

export function closePanel() {
  open?.close();
  open?.remove();
  open = null;
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function openPanel(title, content, wide = false) {
  closePanel();
  const heading = html("h2", { id: "panel-title" }, title);
  const dialog = html(
    "dialog",
    { class: wide && "wide", "aria-labelledby": heading.id },
    html("div", { class: "panel-head" }, heading, pill("Close", closePanel)),
    html("div", { class: "panel-body", tabindex: 0 }, ...content),
  );
  // Only a press that began on the backdrop closes it, not the end of the one that opened it.
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && closePanel());
  dialog.addEventListener("close", () => dialog.remove());
  open = document.body.appendChild(dialog);
  dialog.showModal();
}

/** A line for faults, and a wrapper that sends an action's failure there. */
export function faultLine() {
  const line = html("p", { class: "fault", role: "alert" });
  /** @param {() => unknown} action */
  const guarded = (action) => async () => {
    fill(line);
    try {
      await action();
    } catch (error) {
      fill(line, error instanceof Error ? error.message : String(error));
      line.scrollIntoView({ block: "nearest" });
    }
  };
  return { line, guarded };
}

/**
 * @param {HTMLElement} control
 * @param {string} label
 * @param {string} [about]
 */
export function labelled(control, label, about) {
  const words = html("span", {}, label, about && html("span", { class: "soft" }, about));
  return html("label", { class: "choice" }, control, words);
}

/**
 * @param {string} legend
 * @param {[value: string, label: string, about?: string][]} choices
 * @param {string} current
 * @param {(value: string) => unknown} pick
 */
export function radios(legend, choices, current, pick) {
  const items = choices.map(([value, label, about]) => {
    const input = html("input", { type: "radio", name: legend, checked: value === current });
    input.addEventListener("change", () => pick(value));
    return labelled(input, label, about);
  });
  const isBrief = choices.every(([, , about]) => !about);
  return html(
    "fieldset",
    {},
    html("legend", {}, legend),
    html("div", { class: isBrief && "row" }, ...items),
  );
}

/** @param {Record<string, string>} meanings */
export function glossary(meanings) {
  const pairs = Object.entries(meanings).map(([term, meaning]) => [
    html("dt", {}, term),
    html("dd", {}, meaning),
  ]);
  return html("dl", { class: "terms" }, ...pairs.flat());
}
