/** Telling the player things: on the page, and to a screen reader. */

import { byId, html } from "./dom.js";

const KEPT_LINES = 4;
const UPRIGHT_PHONE = "(max-width: 36rem) and (orientation: portrait)";
const CARD_MARGIN = 6; // pixels above a card's rank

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
  message.classList.remove("above");
  if (text) announce(text);
  // By then the buttons beside it have taken their room.
  requestAnimationFrame(() => keepOffTheCards(message));
}

/**
 * Long words rise over the felt. On an upright phone they go above the buttons if that takes less
 * height. Where they would still hide a pile, as many sentences as fit go over the header.
 * @param {HTMLElement} message
 */
function keepOffTheCards(message) {
  if (!matchMedia(UPRIGHT_PHONE).matches || message.childElementCount) return;
  takeLeastHeight(message);
  const piles = [...document.querySelectorAll("[data-pile]")].map(boxOf);
  const { top } = boxOf(message);
  if (!piles.some((pile) => pile.bottom - pile.height / 3 > top)) return;
  const sentences = message.textContent?.match(/.+?(\. |$)/g) ?? [];
  const highest = Math.min(...piles.map((pile) => pile.top));
  for (let count = sentences.length; count > 0; count -= 1) {
    const aloft = html("span", { class: "aloft" }, sentences.slice(0, count).join(""));
    message.replaceChildren(aloft, sentences.slice(count).join(""));
    takeLeastHeight(message);
    if (boxOf(aloft).bottom < highest + CARD_MARGIN) return;
  }
}

/** @param {HTMLElement} message */
function takeLeastHeight(message) {
  message.style.setProperty("--offers-height", `${boxOf(byId("offers")).height}px`);
  const [above, beside] = [true, false].map((isAbove) => {
    message.classList.toggle("above", isAbove);
    return boxOf(message).top;
  });
  message.classList.toggle("above", above > beside);
}

/** @param {Element} element */
function boxOf(element) {
  return element.getBoundingClientRect();
}

/** A warning that stays above the table. @param {string} text */
export function warn(text) {
  const banner = byId("banner");
  if (banner.textContent !== text) banner.textContent = text;
}
