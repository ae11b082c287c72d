// Faces for the courts. They look to the left, with the brow at y = 26 and the chin at y = 60.

import { circles, INK, line, PAPER, patch, shape } from "./paint.js";

export const SKIN = "#fde6cf";
const BLUSH = "#f7c3ad";
const LIPS = "#c23a3f";

const NECK = shape(SKIN, "M-7 54Q-6 64-10 70L1 78L13 69Q9 62 10 48Z");

const EYES = [
  patch(
    PAPER,
    "M-13 38.5Q-10 35-6.5 38.7Q-10 41-13 38.5ZM.5 38.7Q4.5 34.5 9.5 38.5Q5 41.5 .5 38.7Z",
  ),
  patch(INK, circles(1.8, [-10, 38.4], [4, 38.4])),
  line(INK, 1.2, "M-13.3 38.3Q-10 35-6.8 38.3M.5 38.5Q4.5 34.5 9.8 38.3"),
].join("");

/** A man's face, in three-quarter view. */
export const LORD = [
  NECK,
  shape(SKIN, "M-15 24Q-17 34-16 42C-15 52-10 60-3 60C6 60 15 53 16 42V24Z"),
  patch(BLUSH, circles(3.4, [7.5, 45])),
  EYES,
  line(INK, 1.3, "M-14 33.5Q-10 31.5-6 33.5M0 33.5Q5 31 10.5 33.7"),
  line(INK, 0.9, "M-4.5 35.5Q-4.5 41-7.5 45.5Q-5.5 48-1.5 46.5"),
  patch(LIPS, "M-8 51.7Q-3.5 51.2 2 51.5Q-3.5 56.5-8 51.7Z"),
].join("");

/** A woman's face, in three-quarter view. */
export const LADY = [
  NECK,
  shape(SKIN, "M-14 24Q-16.5 34-15.5 41C-14.5 51-8 59.5-3 59.5C4 59.5 14 52 15 41V24Z"),
  patch(BLUSH, circles(3.6, [7, 46]) + circles(2.2, [-11.3, 45.5])),
  EYES,
  line(INK, 0.9, "M9 38l2.3-1.4M-13 38l-1.2-1M-13.5 33.5Q-10 31.3-6.5 33.5M0 33.5Q5 30.5 10 33.5"),
  line(INK, 0.8, "M-4.7 38Q-4.8 42-6.3 45.3Q-5 47.2-2.3 46.4"),
  patch(LIPS, "M-8 51.2Q-5.5 49.3-3.7 50.4Q-2 49.3 1.6 51Q-3.5 57-8 51.2Z"),
].join("");

/** A young man's face, in profile. */
export const YOUTH = [
  NECK,
  shape(
    SKIN,
    `M-12 24Q-15.5 31-14.3 36.5L-19 45Q-18.5 47-15 47.3L-15.5 50.3L-14.3 51.8
    L-14.8 53.5Q-13 55-13.5 57C-13.5 62-4 61 3 56L14 46V24Z`,
  ),
  patch(BLUSH, circles(3.8, [-3.5, 47])),
  patch(PAPER, "M-10.5 37Q-6.5 36-3.5 39Q-7 41-10.3 40.2Z"),
  patch(INK, circles(1.8, [-8.7, 38.5])),
  line(INK, 1.2, "M-11 37Q-7 35.8-3.3 38.8M-12.5 33.3Q-7 31.3-2 34.3"),
  line(LIPS, 1.4, "M-14.3 51.7Q-11.5 52.2-9.5 50.7"),
].join("");

/** @typedef {{colour: string, shade: string}} Hair */

export const AUBURN = { colour: "#b0642f", shade: "#6b3516" };
export const FAIR = { colour: "#efc96e", shade: "#a87722" };
export const SABLE = { colour: "#4a3532", shade: "#96755f" };
export const SILVER = { colour: "#d5d9e0", shade: "#737d96" };
export const SNOW = { colour: PAPER, shade: "#8f96a8" };
