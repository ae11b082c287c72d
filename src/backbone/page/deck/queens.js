// The queens: long hair, a coronet, pearls and a standing collar of lace.

import { AUBURN, FAIR, LADY, SABLE, SKIN } from "./faces.js";
import {
  braiding,
  circles,
  cord,
  GOLD,
  line,
  mirrored,
  NAVY,
  OLD_GOLD,
  PAPER,
  patch,
  SUIT_COLOUR,
  shape,
  stamps,
} from "./paint.js";
import { FAN, LILY, ROSE, TULIP } from "./regalia.js";

/** @typedef {import("./faces.js").Hair} Hair */

const GOWN = mirrored(
  shape(NAVY, "M20 100.5V71C42 64 58 72 58 85Q67 90 67 100.5"),
  line(GOLD, 1.8, "M36 73Q46 79 44 90M44 72Q54 78 51 88"),
  cord(GOLD, 2.2, "M34 92Q48 94 58 86"),
  patch(PAPER, circles(1.5, [41, 100], [48, 100], [55, 100], [62, 100])),
  patch(SUIT_COLOUR, "M-.5 70H30C42 80 34 92 32 100.5H-.5Z"),
  braiding("M30 71C42 80 32 92 32 100"),
);

const NECKLINE = [
  shape(SKIN, "M-8 63Q-14 68-27 71Q0 96 27 71Q16 68 10 63Z"),
  cord(GOLD, 3.2, "M-28 71Q-18 84 0 84T28 71"),
].join("");

const PEARLS = [
  '<g stroke-width=".6">',
  shape(
    PAPER,
    circles(1.7, [-8, 66.5], [-5.3, 69], [-2, 70.6], [5, 70.5], [8.3, 68.7], [10.8, 66]),
  ),
  shape(SUIT_COLOUR, circles(2.8, [1.5, 73])),
  shape(GOLD, circles(2, [14, 50])),
  "</g>",
].join("");

const LACE = mirrored(
  shape(PAPER, "M0 72H30Q39 68 37 62Q43 56 38 51Q41 43 34 41Q33 33 25 35L0 50"),
  line(OLD_GOLD, 0.8, "M18 68L34 62M18 63L35 52M18 56L31 43"),
);

const VEIL = [
  shape(NAVY, "M-14 20C-32 26-28 52-38 72H38C30 52 34 26 15 20Z"),
  line(GOLD, 1.6, "M-22 32C-27 44-27 58-33 71M24 32C28 44 28 58 33 71"),
].join("");

const CORONETS = {
  C: [
    shape(GOLD, "M-14 22L-18 11Q-9 19-7 9Q1 18 8 9Q11 19 20 11L16 22Q1 18-14 22Z"),
    shape(PAPER, circles(2.4, [-18, 9.5], [-7, 7], [8, 7], [20, 9.5])),
  ],
  S: [
    shape(GOLD, "M-14 22L-19 9L-8 15L1 3L10 15L21 9L16 22Q1 18-14 22Z"),
    patch(SUIT_COLOUR, circles(2.6, [1, 14])),
  ],
  H: [
    shape(
      GOLD,
      "M-14 22Q-21 15-17 10Q-11 10-8 15Q-7 8 1 5Q9 8 10 15Q13 10 19 10Q23 15 16 22Q1 18-14 22Z",
    ),
    shape(PAPER, circles(2, [-17.5, 8.5], [1, 4.5], [19.5, 8.5])),
    patch(SUIT_COLOUR, circles(2.6, [1, 14]) + circles(1.6, [-13.5, 16], [15.5, 16])),
  ],
  D: [
    shape(GOLD, "M-15 22L-19 12L-12 15L-10 7L-4 12L1 3L6 12L12 7L14 15L21 12L17 22Q1 18-15 22Z"),
    patch(SUIT_COLOUR, circles(1.8, [-8.5, 16.5], [1, 15], [10.5, 16.5])),
  ],
};

/** @param {Hair} hair */
function tresses({ colour, shade }) {
  return (
    shape(
      colour,
      `M-17 30C-25 42-18 50-25 59C-30 68-20 75-14 70L-5 56H10L17 72
      C26 80 36 70 29 60C22 50 28 42 19 30Z`,
    ) +
    line(
      shade,
      1,
      "M20 42C21 52 19 54 24 62Q27 70 22 71M16 52Q15 60 19 66M-17 48Q-17 56-21 62Q-23 67-19 68",
    )
  );
}

/** @param {Hair} hair */
function braids({ colour }) {
  const link = "c-7 2-6 9 1 11c6-3 6-9-1-11z";
  return [70, 63.5, 57, 50.5, 44, 37.5]
    .map((y, at) =>
      shape(colour, stamps(link, [-17.5 - (at % 2) * 2.5, y], [18 + (at % 2) * 2.5, y])),
    )
    .join("");
}

/** @param {Hair} hair */
function coils({ colour, shade }) {
  return (
    shape(colour, circles(8, [-15.5, 43], [18, 43])) +
    line(shade, 1, "M19 38C25 40 24 48 18 48M-18 38C-22 41-22 46-17 48")
  );
}

/**
 * @param {import("./suits.js").Suit} suit
 * @param {Hair} hair
 * @param {(hair: Hair) => string} dressing
 */
function head(suit, hair, dressing) {
  return [
    dressing(hair),
    LADY,
    patch(SKIN, "M-7.5 66L-12 71L1 80L15 70L10.5 65Z"),
    shape(
      hair.colour,
      "M-4 25Q-8 32-15 34L-15.5 43C-25 34-20 16 0 16C22 16 27 36 15 47Q14 40 13 34Q2 32-4 25Z",
    ),
    line(hair.shade, 1, "M1 24Q8 29 16 30L17.5 38M-8 24Q-12 29-17 31"),
    PEARLS,
    ...CORONETS[suit],
  ].join("");
}

/** @type {import("./courts.js").Family} */
export const QUEENS = {
  behind: { C: VEIL, S: LACE, H: VEIL, D: LACE },
  body: GOWN,
  badge: { x: 22, y: 91, size: 11 },
  collar: NECKLINE,
  heads: {
    C: head("C", AUBURN, braids),
    S: head("S", SABLE, tresses),
    H: head("H", FAIR, tresses),
    D: head("D", AUBURN, coils),
  },
  holdings: { C: FAN, S: LILY, H: ROSE, D: TULIP },
};
