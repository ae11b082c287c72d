// The index: a rank drawn as a stroked path, with its suit beside it.

import { rankMark } from "../js/words.js";
import { group, line, SUIT_COLOUR } from "./paint.js";
import { pip } from "./suits.js";

/**
 * Centre lines, 20 high. The bowls are open so that 3, 5, 6, 8 and 9 stay apart when small.
 * @type {Record<string, {width: number, path: string}>}
 */
const GLYPHS = {
  A: { width: 18, path: "M0 20L8.3 0H9.7L18 20M3 14.5H15" },
  2: { width: 15, path: "M1 5C1.5-1.8 14-1.8 14 5.4C14 11.5 2 12.5 1 20H14.5" },
  3: {
    width: 15,
    path: "M1.5 0H13.5L6.5 8C17 7.5 17 20.2 7.3 20.2Q2.5 20.2 .5 16.8",
  },
  4: { width: 17, path: "M12.5 20V0H11.5L0 14.5H17" },
  5: {
    width: 15,
    path: "M13.3 0H3L1.8 9.3C7 5.5 14.5 7.5 14.5 13.6C14.5 21 4 22 .8 17.2",
  },
  6: {
    width: 15,
    path: `M12.5 .6C5-1.8 .5 4 .5 12C.5 17.5 3.5 20.2 7.7 20.2
      C17 20.2 17 7.8 7.9 7.8Q2.5 7.8 .7 13`,
  },
  7: { width: 15, path: "M.5 2.5V0H14.5Q6.5 9.5 5.5 20" },
  8: {
    width: 15,
    path: `M7.5 9.2C-.5 9.2-.5-.2 7.5-.2S15.5 9.2 7.5 9.2
      C-2 9.2-2 20.2 7.5 20.2S17 9.2 7.5 9.2Z`,
  },
  9: {
    width: 15,
    path: `M2.5 19.4C10 21.8 14.5 16 14.5 8C14.5 2.5 11.5-.2 7.3-.2
      C-2-.2-2 12.2 7.1 12.2Q12.5 12.2 14.3 7`,
  },
  10: {
    width: 27,
    path: `M0 3L4.5 0V20M19.5-.2C24.5-.2 26.5 4 26.5 10S24.5 20.2 19.5 20.2
      S12.5 16 12.5 10S14.5-.2 19.5-.2Z`,
  },
  J: { width: 15, path: "M6.5 0H15M11.5 0V14C11.5 22.2 .5 22.2 .5 14.5" },
  Q: {
    width: 20,
    path: `M9.3-.2C15 -.2 18.3 4 18.3 9.8S15 19.8 9.3 19.8S.3 15.6 .3 9.8
      S3.6-.2 9.3-.2ZM10.5 13.5Q15 20.5 20 20.8`,
  },
  K: { width: 16, path: "M.5 0V20M14.8 0L.8 13.3M6.5 8.3L15.5 20" },
  // Other languages' letters. The B has a flat back, to keep it apart from the 8.
  B: { width: 16, path: "M.5 9.4H8C15.8 9.4 15.8 0 8 0H.5V20H8.5C17.5 20 17.5 9.4 8 9.4" },
  C: { width: 17, path: "M16.3 3.3C11-3.3 .3-.5 .3 10S11 23.3 16.3 16.7" },
  D: { width: 17, path: "M.5 0V20H6.5C19.8 20 19.8 0 6.5 0Z" },
  F: { width: 14, path: "M14 0H.5V20M.5 10H11.5" },
  R: { width: 16, path: "M.5 20V0H8C16.8 0 16.8 11 8 11H.5M8 11L15.5 20" },
  V: { width: 18, path: "M0 0L8.3 20H9.7L18 0" },
};

const LEFT = 9;
const TOP = 7;
const WEIGHT = 4.6;
const PIP_SIZE = 24;
const PIP_GAP = 5.5;

/**
 * A mark that the deck has no drawing for is set in type.
 * @param {string} mark
 */
function drawn(mark) {
  const glyph = GLYPHS[mark];
  if (glyph) return { width: glyph.width, svg: line(SUIT_COLOUR, WEIGHT, glyph.path) };
  const width = mark.length > 1 ? 27 : 18;
  const text = mark.replace(/[<&]/g, "");
  const fit = `x="-2" y="22" textLength="${width + 4}" lengthAdjust="spacingAndGlyphs"`;
  const font = `fill="${SUIT_COLOUR}" font-family="sans-serif" font-size="32" font-weight="bold"`;
  return { width, svg: `<text ${fit} ${font}>${text}</text>` };
}

/**
 * The index, which lies within x 5..68 and y 3..31: the part that shows in a fanned pile.
 * @param {string} rank
 * @param {import("./suits.js").Suit} suit
 */
export function cardIndex(rank, suit) {
  const { width, svg } = drawn(rankMark(rank));
  const x = LEFT + width + PIP_GAP + PIP_SIZE / 2;
  return group(`translate(${LEFT} ${TOP})`, svg) + pip(suit, { x, y: TOP + 10, size: PIP_SIZE });
}
