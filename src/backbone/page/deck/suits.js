// The four suit symbols. Their silhouettes differ as much as custom allows: the club has deep
// notches and the spade a sharp point; the heart is broad and the diamond narrow and hollow-sided.

import { group, patch, SUIT_COLOUR } from "./paint.js";

/** @typedef {"C" | "S" | "H" | "D"} Suit */

/** @type {Suit[]} */
export const SUITS = ["C", "S", "H", "D"];

/** Each is centred on the origin, in a square of side 100. */
export const SUIT_PATHS = {
  C: `M0-49C13-49 22-39 22-28C22-19 16-13 9-5C16-8 21-11 28-11C40-11 49-1 49 11
    C49 24 39 33 28 33C17 33 9 27 3.5 16C4 31 8 42 18 49H-18C-8 42-4 31-3.5 16
    C-9 27-17 33-28 33C-39 33-49 24-49 11C-49-1-40-11-28-11C-21-11-16-8-9-5
    C-16-13-22-19-22-28C-22-39-13-49 0-49Z`,
  S: `M0-50C11-28 43-13 43 12C43 25 34 33 23 33C14 33 8 29 3.5 22C4 34 9 43 18 49H-18
    C-9 43-4 34-3.5 22C-8 29-14 33-23 33C-34 33-43 25-43 12C-43-13-11-28 0-50Z`,
  H: `M0 48C-11 26-47 7-47-20C-47-35-37-45-24-45C-12-45-3-37 0-25C3-37 12-45 24-45
    C37-45 47-35 47-20C47 7 11 26 0 48Z`,
  D: "M0-50Q17-22 39 0Q17 22 0 50Q-17 22-39 0Q-17-22 0-50Z",
};

/**
 * A suit symbol centred on (x, y).
 * @param {Suit} suit
 * @param {{x: number, y: number, size: number, colour?: string, inverted?: boolean}} placing
 */
export function pip(suit, { x, y, size, colour = SUIT_COLOUR, inverted = false }) {
  const scale = (inverted ? -size : size) / 100;
  return group(`translate(${x} ${y}) scale(${scale})`, patch(colour, SUIT_PATHS[suit]));
}
