/** The one dialog that is open, if any. */

import { messageOf } from "../api.js";
import { fill, html, pill } from "../dom.js";
import { _ } from "../language.js";

/** @import { Child } from "../dom.js" */

/** @type {HTMLDialogElement | null} */
let open = null;
/** Rises as a panel opens or closes, so that work begun in one can tell that it has gone. */
export let panelChanges = 0;

export function isPanelOpen() {
  return open !== null;
}

export function closePanel() {
  if (!open) return;
  panelChanges += 1;
  open.close();
  open.remove();
  open = null;
}

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {{wide?: boolean, onDismiss?: () => void}} how `onDismiss` hears the player close it
 */
export function openPanel(title, content, { wide = false, onDismiss } = {}) {
  closePanel();
  function dismiss() {
    if (open !== dialog) return;
    closePanel();
    onDismiss?.();
  }
  const heading = html("h2", { id: "panel-title" }, title);
  const dialog = html(
    "dialog",
    { class: wide && "wide", "aria-labelledby": heading.id },
    html("div", { class: "panel-head" }, heading, pill(_("Close"), dismiss)),
    html("div", { class: "panel-body", tabindex: 0 }, ...content),
  );
  // It closes once a tap on the backdrop is over, so that the tap can't reach what lies beneath.
  let isOnBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    isOnBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => isOnBackdrop && event.target === dialog && dismiss());
  dialog.addEventListener("cancel", dismiss);
  dialog.addEventListener("close", dismiss);
  panelChanges += 1;
  open = document.body.appendChild(dialog);
  dialog.showModal();
}

/** A line for faults, and a wrapper that sends an action's failure there and runs it once at a time. */
export function faultLine() {
  const line = html("p", { class: "fault", role: "alert" });
  /** @param {() => unknown} action */
  function guarded(action) {
    let isRunning = false;
    return async () => {
      if (isRunning) return;
      isRunning = true;
      fill(line);
      try {
        await action();
      } catch (error) {
        fill(line, messageOf(error));
        line.scrollIntoView({ block: "nearest" });
      }
      isRunning = false;
    };
  }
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
 * @param {() => string} current shown again after a pick, which may have failed
 * @param {(value: string) => unknown} pick
 */
export function radios(legend, choices, current, pick) {
  const inputs = choices.map(([value]) => html("input", { type: "radio", name: legend, value }));
  function showCurrent() {
    for (const input of inputs) input.checked = input.value === current();
  }
  const items = inputs.map((input, at) => {
    input.addEventListener("change", async () => {
      await pick(input.value);
      showCurrent();
    });
    return labelled(input, choices[at][1], choices[at][2]);
  });
  showCurrent();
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
