// The number cards and aces, drawn about the centre of the panel.

import { CREAM, circles, group, line, mirrored, OLD_GOLD, patch, SUIT_COLOUR } from "./paint.js";
import { plaitedRing } from "./plait.js";
import { pip, SUIT_PATHS } from "./suits.js";

/** @typedef {import("./suits.js").Suit} Suit */

/**
 * The heights of the pips in the two side columns and in the middle one.
 * @type {Record<string, {size: number, sides: number[], middle: number[]}>}
 */
const LAYOUTS = {
  2: { size: 33, sides: [], middle: [-26, 26] },
  3: { size: 28, sides: [], middle: [-31, 0, 31] },
  4: { size: 28, sides: [-29, 29], middle: [] },
  5: { size: 28, sides: [-30, 30], middle: [0] },
  6: { size: 26, sides: [-32, 0, 32], middle: [] },
  7: { size: 24, sides: [-33, 0, 33], middle: [-16.5] },
  8: { size: 24, sides: [-33, 0, 33], middle: [-16.5, 16.5] },
  9: { size: 21, sides: [-36, -12.2, 12.2, 36], middle: [0] },
  T: { size: 21, sides: [-36, -12.2, 12.2, 36], middle: [-24, 24] },
};

/**
 * @param {string} rank "2" to "9", or "T"
 * @param {Suit} suit
 */
export function pips(rank, suit) {
  const { size, sides, middle } = LAYOUTS[rank];
  const spread = middle.length > 0 ? 26 : 22;
  /** @type {(x: number, heights: number[]) => string} */
  const column = (x, heights) =>
    heights.map((y) => pip(suit, { x, y, size, inverted: y > 0 })).join("");
  return column(-spread, sides) + column(0, middle) + column(spread, sides);
}

/** Chosen so that each suit looks centred in the ring, and as heavy as the others. */
const ACE_PLACINGS = {
  C: { y: -2, size: 49 },
  S: { y: -2, size: 51 },
  H: { y: 3, size: 50 },
  D: { y: 0, size: 57 },
};

const SCROLL = `M0 45C8 45 12 41 20 41.5C27 42 29 46 34 45C40 43.5 40 35.5 35 35.5
  C31.5 35.5 31 40 34.5 40`;

/**
 * One large pip, edged with gold, in a plaited ring.
 * @param {Suit} suit
 */
export function ace(suit) {
  const { y, size } = ACE_PLACINGS[suit];
  const scrolls = mirrored(line(OLD_GOLD, 0.8, SCROLL)) + patch(OLD_GOLD, circles(1.7, [0, 45]));
  return [
    patch(CREAM, circles(36, [0, 0])),
    plaitedRing(36),
    scrolls,
    group("scale(1 -1)", scrolls),
    group(
      `translate(0 ${y}) scale(${size / 100})`,
      line(OLD_GOLD, 9, SUIT_PATHS[suit]),
      line(CREAM, 6, SUIT_PATHS[suit]),
      patch(SUIT_COLOUR, SUIT_PATHS[suit]),
    ),
  ].join("");
}
