// What the courts hold. Each stands on the line x = 0, and is gripped at y = 80.

import { SILVER, SKIN } from "./faces.js";
import {
  circles,
  cord,
  GOLD,
  group,
  INK,
  line,
  mirrored,
  NAVY,
  OLD_GOLD,
  PAPER,
  patch,
  SUIT_COLOUR,
  shape,
  stamps,
  whirled,
} from "./paint.js";

const STEEL = SILVER.colour;
const STAFF = cord(GOLD, 3, "M0 26V91");
const STEM = [
  cord(OLD_GOLD, 1.6, "M0 36Q-3 60 0 90"),
  shape(NAVY, "M-1 66Q-14 63-15 49Q-3 52-1 66ZM-1 59Q1 48 11 46Q11 57-1 59Z"),
].join("");

export const HAND = [
  shape(PAPER, "M4 76L13 78Q15 85 11 91L3 87Z"),
  shape(SKIN, "M-4 74Q4 71 8 77Q10 84 5 87H-3Q-7 86-6 83Q-8 80-6 78Q-7 75-4 74Z"),
  line(INK, 0.7, "M-6 78.3H0M-6 82.7H0"),
].join("");

export const SWORD = [
  shape(STEEL, "M-5 66V16L0 5L5 16V66Z"),
  patch(PAPER, "M-4.4 66V16L0 6.5V66Z"),
  line(INK, 0.7, "M0 14V64"),
  cord(GOLD, 3.4, "M0 68V90M-13 65Q0 71 13 65"),
  shape(GOLD, circles(3.2, [-13, 65], [13, 65], [0, 91])),
].join("");

export const SCEPTRE = [
  STAFF,
  mirrored(shape(GOLD, "M0 32C2 20 12 15 14 23Q14 29 9 28Q6 28 4 35Z")),
  shape(GOLD, "M0 6C9 16 5 24 0 35C-5 24-9 16 0 6Z"),
  cord(GOLD, 3, "M-5 35H5M-3 58H3"),
  shape(SUIT_COLOUR, circles(3.6, [0, 44])),
].join("");

export const ORB = [
  STAFF,
  cord(GOLD, 2.6, "M0 8V22M-5 13H5M-4 44H4M-3 58H3"),
  shape(NAVY, circles(10.5, [0, 31])),
  cord(GOLD, 2.4, "M-9.5 31Q0 35 9.5 31M0 22V32"),
].join("");

export const AXE = [
  mirrored(
    shape(STEEL, "M0 23Q8 23 12 14Q23 28 12 42Q8 33 0 33Z"),
    line(PAPER, 1.5, "M13 19Q19 28 13 37"),
  ),
  STAFF,
  shape(GOLD, "M0 7L4 16L2.5 20V36H-2.5V20L-4 16Z"),
  shape(SUIT_COLOUR, circles(3.4, [0, 28])),
].join("");

export const ROSE =
  STEM +
  group(
    "translate(0 28)",
    whirled(5, shape(SUIT_COLOUR, "M0 0L-7-8C-9-17 9-17 7-8Z")),
    group("rotate(36)", whirled(5, shape(PAPER, "M0 0L-4-4.5C-5-10 5-10 4-4.5Z"))),
    shape(GOLD, circles(3.2, [0, 0])),
  );

export const TULIP = [
  STEM,
  shape(GOLD, "M0 12Q12 22 0 38Q-12 22 0 12Z"),
  shape(SUIT_COLOUR, "M12 16C9 26 15 39 0 40C-6 30 2 20 12 16Z"),
  shape(SUIT_COLOUR, "M-12 16C-9 26-15 39 0 40C6 30-2 20-12 16Z"),
].join("");

export const LILY = [
  STEM,
  shape(PAPER, "M0 10Q11 22 0 40Q-11 22 0 10Z"),
  mirrored(shape(PAPER, "M0 42C-1 26 10 16 17 26Q8 26 6 34Q4 40 0 42Z")),
  line(OLD_GOLD, 1.2, "M0 20V32"),
  shape(GOLD, circles(3, [0, 41])),
].join("");

export const FAN = [
  cord(GOLD, 2.4, "M0 50V90"),
  ...[-36, 36, -18, 18, 0].map((angle) =>
    group(
      `translate(0 54) rotate(${angle})`,
      shape(PAPER, "M0 0C-12-26-5-34 0-34S12-26 0 0Z"),
      patch(NAVY, circles(3.2, [0, -26])),
      line(OLD_GOLD, 0.9, "M0-4V-21"),
    ),
  ),
  shape(GOLD, circles(4.5, [0, 53])),
].join("");

export const HALBERD = [
  shape(STEEL, "M0 26Q-8 26-12 19Q-21 32-12 45Q-8 36 0 36Q8 32 13 36Q10 26 0 26Z"),
  STAFF,
  shape(STEEL, "M0 4Q8 18 0 26Q-8 18 0 4Z"),
  shape(SUIT_COLOUR, "M-2 44H2L5.5 56H-5.5Z"),
].join("");

export const ARROW = [
  mirrored(shape(SUIT_COLOUR, "M0 48L8 54V69L0 63Z"), line(GOLD, 0.9, "M2 54l5 4M2 59l5 4")),
  cord(GOLD, 2, "M0 20V91"),
  shape(STEEL, "M0 6Q3 18 9 28L0 24L-9 28Q-3 18 0 6Z"),
].join("");

export const LAUREL = [
  shape(GOLD, stamps("q-12-2-13-14q11 2 13 14q2-12 13-14q-1 12-13 14z", [0, 37], [0, 50], [0, 63])),
  shape(GOLD, "M0 27Q-8 17 0 8Q8 17 0 27Z"),
  line(INK, 1.6, "M0 24V90"),
  patch(SUIT_COLOUR, circles(2.3, [0, 37], [0, 50], [0, 63])),
].join("");

export const PENNANT = [
  shape(NAVY, "M0 17C-8 13-14 22-25 18L-18 29L-25 39C-14 43-8 34 0 38Z"),
  line(GOLD, 3, "M-2 27Q-8 25-15 29"),
  cord(GOLD, 2.6, "M0 14V91"),
  shape(GOLD, "M0 4L4 11L0 16L-4 11Z"),
].join("");
