// The jacks: beardless pages in plumed caps and striped doublets.

import { AUBURN, FAIR, LORD, SABLE, YOUTH } from "./faces.js";
import {
  braiding,
  circles,
  GOLD,
  INK,
  line,
  mirrored,
  NAVY,
  OLD_GOLD,
  PAPER,
  patch,
  SUIT_COLOUR,
  shape,
} from "./paint.js";
import { ARROW, HALBERD, LAUREL, PENNANT } from "./regalia.js";

/** @typedef {import("./faces.js").Hair} Hair */

const DOUBLET = [
  mirrored(
    shape(GOLD, "M30 100.5V70C54 66 67 80 67 100.5"),
    patch(
      SUIT_COLOUR,
      "M40 71Q51 82 49 100.5H42Q44 84 35 71ZM48 72Q62 81 62 100.5H55Q56 83 48 72Z",
    ),
  ),
  shape(NAVY, "M0 100.5V64H-10L-34 70Q-38 86-36 100.5"),
  shape(SUIT_COLOUR, "M0 100.5V64H12L34 70Q38 86 36 100.5"),
  mirrored(braiding("M33 70Q36 86 36 100")),
  braiding("M0 72V100"),
].join("");

const COLLAR = [
  shape(PAPER, "M-9 63L-24 70Q-20 79-10 82L0 71L11 82Q22 79 26 70L11 61L0 68Z"),
  line(OLD_GOLD, 1, "M-19.5 71Q-16 76-11 77.5M21.5 71Q18 76 12 77.5"),
].join("");

const PLUME =
  shape(
    PAPER,
    "M6 20C6 4 24 0 32 9C38 16 37 27 32 34Q32 28 29 26Q29 20 25 19Q22 14 17 16Q12 16 6 20Z",
  ) + line(OLD_GOLD, 0.9, "M8 18C16 5 31 7 33 26");

const QUILL =
  shape(GOLD, "M7 24C10 12 22 4 35 3C33 14 22 23 7 24Z") +
  line(INK, 0.8, "M7 24L29 8M16 17l7 1M21 13.5l6 1");

const BERET = [
  shape(SUIT_COLOUR, "M-15 26C-32 22-24 9-4 9C16 8 30 19 19 29Z"),
  line(GOLD, 1.2, "M-14 22Q-17 16-11 13M-5 21Q-6 15-2 12"),
  shape(GOLD, "M-16 23Q2 20 20 26L19 32Q2 26-15.5 29Z"),
].join("");

const HUNTING_CAP = [
  shape(SUIT_COLOUR, "M-18 26C-12 14-2 6 10 7Q19 14 20 30Z"),
  shape(NAVY, "M-28 28Q-4 25 16 18Q23 24 21 34Q0 27-28 28Z"),
  line(GOLD, 1.4, "M-17 27Q1 25 16 20.5"),
].join("");

const BROOCH = shape(GOLD, circles(3.8, [8, 23])) + patch(SUIT_COLOUR, circles(1.7, [8, 23]));

/** @param {Hair} hair */
function profile({ colour, shade }) {
  return [
    YOUTH,
    shape(colour, "M-14 26Q-10 31-1 30Q4 36 2 46C0 58 12 63 21 59C30 54 21 46 22 38L19 26Z"),
    line(shade, 1, "M7 33Q9 42 7 49Q7 55 12 56M13 34Q14 44 15 48Q19 54 16 56M18 36Q18 44 21 50"),
  ].join("");
}

/** @param {Hair} hair */
function curls({ colour, shade }) {
  return [
    shape(
      colour,
      "M-15 27Q-23 31-20 38Q-25 44-20 48Q-21 57-11 56H12Q24 60 24 51Q29 45 24 40Q26 31 18 27Z",
    ),
    LORD,
    shape(colour, "M-16 27Q-14 33-7 29Q0 33 5 29Q8 33 13 33Q11 39 15 42Q12 48 17 50Q26 40 18 27Z"),
    line(shade, 1, "M17 34q3 3 0 6M20 50q0 4-4 4"),
  ].join("");
}

/** @type {import("./courts.js").Family} */
export const JACKS = {
  body: DOUBLET,
  badge: { x: 22, y: 90, size: 13 },
  collar: COLLAR,
  heads: {
    C: curls(SABLE) + HUNTING_CAP + QUILL + BROOCH,
    S: profile(FAIR) + BERET + PLUME + BROOCH,
    H: profile(AUBURN) + HUNTING_CAP + QUILL + BROOCH,
    D: curls(FAIR) + BERET + PLUME + BROOCH,
  },
  holdings: { C: ARROW, S: HALBERD, H: LAUREL, D: PENNANT },
};
