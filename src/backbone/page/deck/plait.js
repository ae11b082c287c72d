// Interlaced ribbons, for the back and the aces.

import { GOLD, line, OLD_GOLD } from "./paint.js";

/**
 * Path data for a plait that fills a rectangle. The strands run diagonally through the points
 * of a grid whose coordinates have an odd sum, and turn back at its edges.
 * @param {number} columns an even number
 * @param {number} rows an even number
 * @returns {{strands: string, bridges: (reach: number) => string}} every strand, and the short
 *   lengths that pass over another
 */
export function plait(columns, rows) {
  let strands = "";
  /** @type {{x: number, y: number, slope: number}[]} */
  const crossings = [];
  for (let y = 0; y <= rows; y += 1) {
    for (let x = 1 - (y % 2); x <= columns; x += 2) {
      if (y === 0 || y === rows) {
        const inward = y === 0 ? 0.5 : -0.5;
        strands += `M${x - 0.5} ${y + inward}q.5 ${-inward} 1 0`;
      } else if (x === 0 || x === columns) {
        const inward = x === 0 ? 0.5 : -0.5;
        strands += `M${x + inward} ${y - 0.5}q${-inward} .5 0 1`;
      } else {
        strands += `M${x - 0.5} ${y - 0.5}l1 1m0-1l-1 1`;
        crossings.push({ x, y, slope: x % 2 === 0 ? 1 : -1 });
      }
    }
  }
  /** @param {number} reach */
  const bridges = (reach) =>
    crossings
      .map(
        ({ x, y, slope }) => `M${x - reach} ${y - slope * reach}L${x + reach} ${y + slope * reach}`,
      )
      .join("");
  return { strands, bridges };
}

/**
 * Two gold strands twisted into a ring about the origin.
 * @param {number} radius
 */
export function plaitedRing(radius) {
  const twists = 28;
  /** @type {(twist: number, offset: number) => string} */
  const point = (twist, offset) => {
    const angle = (2 * Math.PI * twist) / twists;
    const reach = radius + offset;
    return `${(reach * Math.cos(angle)).toFixed(2)} ${(reach * Math.sin(angle)).toFixed(2)}`;
  };
  // Each length comes out from under one crossing, passes over the next and dives under a third.
  const lengths = Array.from(
    { length: twists },
    (_, at) =>
      `M${point(at - 0.78, -1.2)}Q${point(at - 0.45, -2.8)} ${point(at, 0)}` +
      `Q${point(at + 0.45, 2.8)} ${point(at + 0.78, 1.2)}`,
  ).join("");
  return line(OLD_GOLD, 2, lengths) + line(GOLD, 1, lengths);
}
