/** Card elements, and how they travel. A card's style is always its true place. */

import { create } from "../browser/patch.js";
import { h } from "../view/parts.js";
import { UNKNOWN } from "../words.js";

/** @import { Placement } from "./geometry.js" */

const COMPACT_BELOW = 56;
const GLIDE = { duration: 240, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const IN_FLIGHT = 1000;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {string} face like "TH", or "back"
 * @param {number} width in pixels
 */
export function symbolFor(face, width) {
  if (face === UNKNOWN) return "#card-unknown";
  return `#${width < COMPACT_BELOW && face !== "back" ? "compact" : "card"}-${face}`;
}

/**
 * @param {string} face
 * @param {number} width
 */
export function cardPicture(face, width = 100) {
  const attributes = { viewBox: "0 0 100 140", "data-suit": face[1], "aria-hidden": "true" };
  return h("svg", attributes, h("use", { href: symbolFor(face, width) }));
}

/**
 * @param {string} face
 * @param {number} width
 */
export function cardElement(face, width) {
  return create(h("div.card", { "data-face": face }, cardPicture(face, width)));
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number, lean?: number}} placement
 */
export function put(element, { x, y, lean = 0 }) {
  element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${lean}deg)`;
}

/** @param {HTMLElement} card */
export function halt(card) {
  for (const animation of card.getAnimations()) animation.cancel();
}

/**
 * Put a card in its place, and let it be seen gliding there from wherever it shows now.
 * @param {HTMLElement} card
 * @param {Placement} placement
 * @param {number} delay
 * @returns {Animation | undefined}
 */
export function glide(card, placement, delay = 0) {
  const { transform, zIndex } = card.style;
  put(card, placement);
  if (card.style.transform === transform || prefersStillness()) return;
  const shown = card.getAnimations().length ? getComputedStyle(card) : { transform };
  const from = { transform: shown.transform, visibility: "visible" };
  halt(card);
  // Cards that only close ranks keep their order; one that changes pile flies over the rest.
  const leaves = card.dataset.from !== card.dataset.in;
  const frames = leaves
    ? [
        { ...from, zIndex: Number(zIndex) + (delay ? 0 : IN_FLIGHT) },
        { zIndex: IN_FLIGHT + Number(card.dataset.layer), offset: 0.01 },
        { zIndex: IN_FLIGHT + Number(card.dataset.layer), visibility: "visible" },
      ]
    : [from, {}];
  return card.animate(frames, { ...GLIDE, delay, fill: "backwards" });
}

/**
 * Turn a card over as it comes into view.
 * @param {HTMLElement} card
 */
export function flip(card) {
  if (prefersStillness()) return;
  const back = card.appendChild(create(cardPicture("back")));
  const timing = { duration: GLIDE.duration };
  for (const side of card.children) {
    side.animate({ transform: ["scale(1)", "scale(0, 1.05)", "scale(1)"] }, timing);
  }
  back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing).onfinish = () =>
    back.remove();
}
