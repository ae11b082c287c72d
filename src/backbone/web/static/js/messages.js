/** Telling the player things: on the page, and to a screen reader. */

import { byId, html } from "./dom.js";

const KEPT_LINES = 4;

/** For a screen reader alone. @param {string} text */
export function announce(text) {
  const log = byId("speech");
  log.append(html("p", {}, text));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
}

/**
 * @param {string} text
 * @param {"plain" | "refusal"} tone
 */
export function say(text, tone = "plain") {
  const message = byId("message");
  message.textContent = text;
  message.dataset.tone = tone;
  if (text) announce(text);
}

/** A warning that stays above the table. @param {string} text */
export function warn(text) {
  const banner = byId("banner");
  if (banner.textContent !== text) banner.textContent = text;
}
