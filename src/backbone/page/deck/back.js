// The back: a gold-edged plait on deep red, the same either way up.

import { CREAM, circles, GOLD, group, line, OLD_GOLD, patch, rounded, whirled } from "./paint.js";
import { plait, plaitedRing } from "./plait.js";

const WINE = "#6d1120";
const CRIMSON = "#a01f30";
const MIDNIGHT = "#1b2b52";

const COLUMNS = 12;
const ROWS = 18;
const CELL = 6.7;

function weave() {
  const { strands, bridges } = plait(COLUMNS, ROWS);
  return group(
    `scale(${CELL}) translate(${-COLUMNS / 2} ${-ROWS / 2})`,
    line(GOLD, 0.78, strands),
    line(CRIMSON, 0.6, strands),
    '<g stroke-linecap="butt">',
    line(WINE, 1.04, bridges(0.3)),
    line(GOLD, 0.78, bridges(0.36)),
    line(CRIMSON, 0.6, bridges(0.42)),
    "</g>",
  );
}

function medallion() {
  return [
    patch(WINE, circles(25, [0, 0])),
    patch(MIDNIGHT, circles(23.5, [0, 0])),
    line(GOLD, 0.9, circles(23.5, [0, 0])),
    plaitedRing(19.3),
    group("rotate(22.5)", whirled(8, patch(OLD_GOLD, "M0-4Q3.5-9 0-13Q-3.5-9 0-4Z"))),
    whirled(8, patch(CREAM, "M0-3Q4.5-9 0-15Q-4.5-9 0-3Z")),
    patch(GOLD, circles(2.6, [0, 0])),
  ].join("");
}

/** Everything on the back but the paper, which is left as a border to show on any felt. */
export function back() {
  return (
    patch(WINE, rounded({ x: 4, y: 4, width: 92, height: 132 }, 5)) +
    line(GOLD, 0.8, rounded({ x: 6.5, y: 6.5, width: 87, height: 127 }, 3)) +
    group("translate(50 70)", weave(), medallion())
  );
}
