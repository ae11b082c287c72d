/** Pictures of the three steps that add an icon. They keep Safari's colours in every theme. */

import { h } from "../view/parts.js";

/** @import { Child, Tag } from "../model.js" */

const [BLUE, GREY, PALE, INK, FELT, RING] = [
  "#0a66e0",
  "#c4c6cc",
  "#f0f0f4",
  "#16161a",
  "#1c6b47",
  "#f08a00",
];

/** @type {(...parts: Child[]) => Tag} */
const picture = (...parts) => h("svg", { viewBox: "0 0 240 150", "aria-hidden": "true" }, parts);

/** @type {(x: number, y: number, width: number, height: number, fill: string, rx?: number) => Tag} */
const box = (x, y, width, height, fill, rx = 0) => h("rect", { x, y, width, height, fill, rx });

/** @type {(d: string, stroke: string, width?: number) => Tag} */
const line = (d, stroke, width = 2) =>
  h("path", {
    d,
    stroke,
    fill: "none",
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/** Marks what to tap. @type {(x: number, y: number, width: number, height: number) => Tag} */
const ring = (x, y, width, height) =>
  h("rect", { x, y, width, height, rx: 19, fill: "none", stroke: RING, "stroke-width": 4 });

/** @type {(x: number, y: number, text: string, fill: string, anchor?: string) => Tag} */
const label = (x, y, text, fill, anchor = "start") =>
  h("text", { x, y, fill, "font-size": 14, "font-weight": 600, "text-anchor": anchor }, text);

/** @param {boolean} isPhone a phone has Safari's buttons at the bottom */
export function sharePicture(isPhone) {
  const [x, y, inwards] = isPhone ? [120, 126, -1] : [172, 24, 1];
  return picture(
    box(0, 0, 240, 150, FELT),
    [0, 1, 2, 3, 4].map((at) => box(14 + 44 * at, isPhone ? 8 : 94, 34, 48, "#fffefa", 4)),
    box(0, y - 24, 240, 48, PALE),
    line(`M20 ${y - 7}l-7 7 7 7M36 ${y - 7}l7 7-7 7`, GREY),
    !isPhone && box(58, y - 11, 84, 22, "#dddee3", 8),
    line(`M212 ${y - 4}h12v12h-12zM217 ${y - 9}h12v12`, GREY),
    line(`M${x} ${y + 3}v-15m-4.5 4l4.5-4.5 4.5 4.5M${x - 4} ${y - 4}h-4v15h16v-15h-4`, BLUE),
    ring(x - 19, y - 19, 38, 38),
    line(
      `M${x} ${y + 60 * inwards}V${y + 30 * inwards}m-9 ${10 * inwards}l9 ${-10 * inwards} 9 ${10 * inwards}`,
      RING,
      5,
    ),
  );
}

/** @param {string} command */
export const menuPicture = (command) =>
  picture(
    box(0, 0, 240, 150, PALE),
    box(8, -10, 224, 150, "#fff", 12),
    [18, 54].map((y) => [box(22, y - 4, 130 - y, 8, GREY, 4), box(200, y - 8, 16, 16, GREY, 4)]),
    line("M22 36H232M22 72H232", PALE),
    label(22, 106, command, INK),
    line("M203 92h10q4 0 4 4v10q0 4-4 4h-10q-4 0-4-4v-10q0-4 4-4zM208 97v8M204 101h8", INK),
    ring(10, 80, 220, 42),
  );

export function homeScreenPicture() {
  const href = new URL("../../icon.svg", import.meta.url).href;
  return picture(
    box(0, 0, 240, 150, "#35598c"),
    [16, 92, 168].map((x) => box(x, -22, 56, 56, "#ffffff38", 13)),
    box(16, 56, 56, 56, "#ffffff38", 13),
    h("image", { href, x: 92, y: 56, width: 56, height: 56 }),
    label(120, 138, "Backbone", "#fff", "middle"),
    ring(85, 49, 70, 70),
  );
}
