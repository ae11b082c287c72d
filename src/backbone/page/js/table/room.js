/** Lending bare table to the fans that have outgrown their own room. All in pixels. */

import { CARD_HEIGHT, MARGIN, STEPS } from "./geometry.js";

/** @import { Pile, Spot } from "../types.js" */
/** @import { Fit } from "./geometry.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {"x" | "y"} Axis */

const CLEARANCE = 0.09; // of a card, between one pile's end and the next pile
const LENGTH = /** @type {const} */ ({ x: "width", y: "height" });

/**
 * Where each pile starts and how long it may be, given how many cards each now holds.
 * @param {Fit} fitted
 * @param {Pile[]} piles
 * @param {{width: number, height: number}} size
 * @returns {Record<string, Spot>}
 */
export function shareRoom({ cardWidth, spots, ornaments }, piles, size) {
  const claims = piles.map((pile) => claim(pile, spots[pile.name], cardWidth));
  const fans = claims.filter((each) => each.canGrow).sort((a, b) => a.need - b.need);
  const lids = ornaments.filter(({ kind }) => kind.startsWith("lid"));
  const boxes = [...claims.map((each) => each.box), ...lids];

  /**
   * The bare table before (-1) or after (1) a box, and the box that ends it.
   * @param {Box} box
   * @param {Axis} axis
   * @param {1 | -1} way
   */
  function bare(box, axis, way) {
    const end = (/** @type {Box} */ it) => it[axis] + it[LENGTH[axis]];
    const edge = way > 0 ? size[LENGTH[axis]] - end(box) : box[axis];
    /** @type {{length: number, until?: Box}} */
    let nearest = { length: edge - MARGIN * cardWidth };
    for (const other of boxes) {
      if (!isInLine(box, other, axis) || (other[axis] - box[axis]) * way <= 0) continue;
      const length =
        (way > 0 ? other[axis] - end(box) : box[axis] - end(other)) - CLEARANCE * cardWidth;
      if (length < nearest.length) nearest = { length, until: other };
    }
    return { ...nearest, length: Math.max(0, nearest.length) };
  }

  /**
   * @param {Box} box
   * @param {Axis} axis
   * @param {1 | -1} way
   * @param {number} wanted
   */
  function lengthen(box, axis, way, wanted) {
    const gain = Math.max(0, Math.min(wanted - box[LENGTH[axis]], bare(box, axis, way).length));
    box[LENGTH[axis]] += gain;
    if (way < 0) box[axis] -= gain;
  }

  for (const { box, axis, need } of fans) {
    lengthen(box, axis, 1, need);
    lengthen(box, axis, -1, need);
    // Last, a fan that lies end to end with this one makes way.
    const { until } = bare(box, axis, 1);
    const next = fans.find((each) => each.box === until && each.axis === axis);
    if (!next) continue;
    next.box[axis] += Math.min(need - box[LENGTH[axis]], bare(next.box, axis, 1).length);
    lengthen(box, axis, 1, need);
  }

  const shared = { ...spots };
  for (const { name, box, axis, wish } of fans) {
    lengthen(box, axis, 1, wish);
    shared[name] = { ...spots[name], x: box.x, y: box.y, room: box[LENGTH[axis]] };
  }
  return shared;
}

/**
 * What a pile takes of its own room, what it needs to show every card, and what would be easier.
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {number} cardWidth
 */
function claim({ name, cards }, { x, y, room, shape, size }, cardWidth) {
  const canGrow = !size && shape in STEPS;
  const { card, legible, widest } = STEPS[shape] ?? STEPS.fan;
  const length = (/** @type {number} */ step) =>
    (card + step * Math.max(0, cards.length - 1)) * cardWidth;
  /** @type {Axis} */
  const axis = shape === "spread" ? "x" : "y";
  const need = length(legible);
  const box = { x, y, width: cardWidth, height: CARD_HEIGHT * cardWidth };
  box[LENGTH[axis]] = canGrow ? Math.min(room, need) : room;
  return { name, box, axis, canGrow, need, wish: Math.min(room, length(widest)) };
}

/**
 * Whether one box would meet the other if it slid along an axis.
 * @param {Box} one
 * @param {Box} other
 * @param {Axis} axis
 */
function isInLine(one, other, axis) {
  const side = axis === "x" ? "y" : "x";
  return (
    one[side] < other[side] + other[LENGTH[side]] && other[side] < one[side] + one[LENGTH[side]]
  );
}
