// Puts the court figures together, about the centre of the panel. A figure is drawn in a space
// of its own: x runs from -88 to 88, and y from 0 above the crown to 100 at the waist.

import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import {
  circles,
  GOLD,
  group,
  INK,
  mirrored,
  PAPER,
  patch,
  SUIT_COLOUR,
  shape,
  whirled,
} from "./paint.js";
import { QUEENS } from "./queens.js";
import { HAND } from "./regalia.js";
import { pip } from "./suits.js";

/** @typedef {import("./suits.js").Suit} Suit */

/**
 * The four figures of one rank, in layers from back to front.
 * @typedef {object} Family
 * @property {Record<Suit, string>} [behind]
 * @property {string} body
 * @property {{x: number, y: number, size: number}} badge where the suit is embroidered
 * @property {string} collar
 * @property {Record<Suit, string>} heads
 * @property {Record<Suit, string>} holdings
 */

/** @type {Record<string, Family>} */
export const COURTS = { J: JACKS, Q: QUEENS, K: KINGS };

/** Figures are drawn looking left; -1 turns them to the right. */
const FACING = { C: -1, S: 1, H: 1, D: -1 };

const SHOULDERS = "M-37 88Q-39 88-39 86V72Q-22 64 0 62Q22 64 39 72V86Q39 88 37 88Z";

const HALO = patch(PAPER, circles(43, [0, -53], [0, 53]));

/** @param {string} marks */
function inked(marks) {
  return `<g stroke="${INK}" stroke-width="1">${marks}</g>`;
}

/**
 * The double-headed picture.
 * @param {Family} family
 * @param {Suit} suit
 */
export function court({ behind, body, badge, collar, heads, holdings }, suit) {
  const figure = group(
    "translate(0 -100)",
    behind?.[suit] ?? "",
    body,
    mirrored(pip(suit, { ...badge, colour: GOLD })),
    collar,
    heads[suit],
    group("translate(-59 0)", holdings[suit], HAND),
    pip(suit, { x: 63, y: 26, size: 34 }),
  );
  const clasp = [
    shape(GOLD, circles(11, [0, 0])),
    patch(PAPER, circles(1.5, [8, 0], [-8, 0], [0, 8], [0, -8])),
    shape(SUIT_COLOUR, circles(5.2, [0, 0])),
  ].join("");
  return group(`scale(${FACING[suit] / 2} .5)`, HALO, inked(whirled(2, figure) + clasp));
}

/**
 * One large head, for small cards.
 * @param {Family} family
 * @param {Suit} suit
 */
export function portrait({ behind, collar, heads }, suit) {
  return group(
    `translate(0 -47.5) scale(${FACING[suit] * 1.1} 1.1)`,
    inked((behind?.[suit] ?? "") + shape(SUIT_COLOUR, SHOULDERS) + collar + heads[suit]),
  );
}
