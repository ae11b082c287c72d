// The kings: bearded, crowned and robed in ermine.

import { AUBURN, FAIR, LORD, SILVER, SNOW } from "./faces.js";
import {
  circles,
  cord,
  GOLD,
  INK,
  line,
  mirrored,
  NAVY,
  PAPER,
  patch,
  SUIT_COLOUR,
  shape,
  stamps,
} from "./paint.js";
import { AXE, ORB, SCEPTRE, SWORD } from "./regalia.js";

/** @typedef {import("./faces.js").Hair} Hair */

const ERMINE_TAIL = "q2.4 4 0 6q-2.4-2 0-6z";

const ROBE = [
  shape(NAVY, "M-24 100.5V62H24V100.5"),
  mirrored(
    shape(SUIT_COLOUR, "M20 100.5V62C52 64 70 76 72 100.5"),
    line(GOLD, 2.2, "M50 73Q64 82 65.5 100"),
    shape(GOLD, "M17 100.5L20 70L38 76Q35 90 36 100.5"),
    line(INK, 0.8, "M22 88l5 4l5-4M22 93l5 4l5-4"),
  ),
].join("");

const CAPE = mirrored(
  shape(PAPER, "M0 73L14 58Q29 60 39 67C41 81 22 89 0 85"),
  patch(INK, stamps(ERMINE_TAIL, [33, 68], [25, 66], [26, 76], [16, 77])),
);

const CIRCLET = [
  shape(GOLD, "M-18 22Q0 18.5 19 22L18.5 29Q0 25.5-17.5 29Z"),
  patch(SUIT_COLOUR, circles(1.9, [-11, 24.5], [0, 23.7], [11.5, 24.5])),
].join("");

const CROWNS = {
  C: [
    shape(SUIT_COLOUR, "M-18 22C-22 4 23 4 19 22Z"),
    shape(GOLD, "M-18 23L-23 11Q-15 21-9 17Q-3 16 .5 8Q4 16 10 17Q16 21 24 11L19 23Z"),
    shape(GOLD, circles(3.2, [-23, 10], [0.5, 6.5], [24, 10])),
  ],
  S: [
    shape(NAVY, "M-18 22C-20 7 21 7 19 22Z"),
    shape(GOLD, "M-18 23L-25 7L-15 16L-12 5L-5.5 15L.5 2L6.5 15L13 5L16 16L26 7L19 23Z"),
  ],
  H: [
    shape(SUIT_COLOUR, "M-17 22C-31 7-10 4 .5 10C11 4 32 7 18 22Z"),
    cord(GOLD, 2.6, "M-17 22C-31 7-10 4 .5 10C11 4 32 7 18 22M.5 10V21"),
    shape(GOLD, circles(3.2, [0.5, 5.5])),
  ],
  D: [
    shape(SUIT_COLOUR, "M-18 22L-20 11Q0 5 21 11L19 22Z"),
    shape(GOLD, "M-18 23L-23 9Q-11 25-8 9Q.5 24 9 9Q12 25 24 9L19 23Z"),
    shape(GOLD, stamps("l3.2 4.5l-3.2 4.5l-3.2-4.5z", [-23, 4], [-8, 2.5], [9, 2.5], [24, 4])),
  ],
};

const BEARDS = {
  C: {
    edge: "C22 52 18 58 15 61C15 68 9 71 6 71C2 77-8 77-11 70C-17 68-18 62-17 59Q-20 52-16 43",
    locks: "M11 55q3 5-2 7M4 60q4 6-2 8M-5 61q-3 6 2 9M-12 57q-2 5 2 7",
  },
  S: {
    edge: "C19 60 8 72-4 83C-12 72-20 58-16 43",
    locks: "M11 54Q9 64 3 70M3 60Q2 68-3 76M-5 60Q-6 66-5 70M-12 56Q-11 63-9 67",
  },
  H: {
    edge: "C20 58 14 72 5 78Q0 75-3 69Q-6 75-11 77C-17 68-19 56-16 43",
    locks: "M12 54Q12 64 6 72M4 60Q5 65 3 69M-3 60V68M-11 57Q-12 64-10 70",
  },
  D: {
    edge: "C18 56 10 69-4 71C-14 68-18 56-16 43",
    locks: "M11 54Q9 61 4 64M2 59Q1 64-2 67M-6 59Q-7 63-6 66M-12 56l2 6",
  },
};

/**
 * @param {import("./suits.js").Suit} suit
 * @param {Hair} hair
 */
function head(suit, hair) {
  const { edge, locks } = BEARDS[suit];
  return [
    shape(
      hair.colour,
      "M-17 27C-23 36-19 44-24 51C-28 60-18 65-12 60H14C22 68 34 61 29 52C23 44 26 36 18 27Z",
    ),
    line(hair.shade, 1, "M19 34C22 44 20 47 24 54Q25 60 20 59M-19 46Q-23 55-20 58"),
    LORD,
    shape(hair.colour, `M-16 43Q-13 51-9 52Q-3 60 3 52Q13 50 13 38L12 27H17V40${edge}Z`),
    line(hair.shade, 1, locks),
    shape(
      hair.colour,
      "M-4 48.5C1 46 4 52 11 49.5C8 56 0 54-4 51C-7 54-13 55.5-16 50C-11 51.5-8 46.5-4 48.5Z",
    ),
    ...CROWNS[suit],
    CIRCLET,
  ].join("");
}

/** @type {import("./courts.js").Family} */
export const KINGS = {
  body: ROBE,
  badge: { x: 50, y: 89, size: 15 },
  collar: CAPE,
  heads: { C: head("C", AUBURN), S: head("S", SILVER), H: head("H", SNOW), D: head("D", FAIR) },
  holdings: { C: ORB, S: SWORD, H: SCEPTRE, D: AXE },
};
