// The palette, and the few SVG marks that every drawing is made of.

export const SUIT_COLOUR = "currentColor";
export const PAPER = "#fffefa";
export const CREAM = "#f8edd0";
export const GOLD = "#e6b548";
export const OLD_GOLD = "#b5842a";
export const NAVY = "#2b4a82";
export const INK = "#1c2340";

/**
 * A filled path, which takes the outline of the group it is in.
 * @param {string} fill
 * @param {string} path
 */
export function shape(fill, path) {
  return `<path fill="${fill}" d="${path}"/>`;
}

/**
 * A filled path with no outline.
 * @param {string} fill
 * @param {string} path
 */
export function patch(fill, path) {
  return `<path fill="${fill}" stroke="none" d="${path}"/>`;
}

/**
 * @param {string} colour
 * @param {number} width
 * @param {string} path
 */
export function line(colour, width, path) {
  return `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;
}

/**
 * A thick line with an ink outline.
 * @param {string} colour
 * @param {number} width
 * @param {string} path
 */
export function cord(colour, width, path) {
  return line(INK, width + 2, path) + line(colour, width, path);
}

/**
 * A gold cord whose outline stops short of its ends, so that two of them join without a seam.
 * @param {string} path
 */
export function braiding(path) {
  return `<g stroke-linecap="butt">${line(INK, 4.4, path)}</g>${line(GOLD, 2.4, path)}`;
}

/**
 * Path data for circles of one size.
 * @param {number} radius
 * @param {...number[]} centres each [x, y]
 */
export function circles(radius, ...centres) {
  const arc = `a${radius} ${radius} 0 1 0`;
  const ring = `m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
  return stamps(ring, ...centres);
}

/**
 * Path data that repeats a motif.
 * @param {string} motif path data in relative commands
 * @param {...number[]} places each [x, y]
 */
export function stamps(motif, ...places) {
  return places.map(([x, y]) => `M${x} ${y}${motif}`).join("");
}

/**
 * @param {string} transform
 * @param {...string} marks
 */
export function group(transform, ...marks) {
  return `<g transform="${transform}">${marks.join("")}</g>`;
}

/**
 * The marks and their reflection in the line x = 0.
 * @param {...string} marks
 */
export function mirrored(...marks) {
  return marks.join("") + group("scale(-1 1)", ...marks);
}

/**
 * The marks repeated evenly round the origin.
 * @param {number} count
 * @param {...string} marks
 */
export function whirled(count, ...marks) {
  const turns = Array.from({ length: count }, (_, turn) => (360 * turn) / count);
  return turns.map((angle) => group(`rotate(${angle})`, ...marks)).join("");
}

/**
 * A rectangle with round corners, as path data.
 * @param {{x: number, y: number, width: number, height: number}} box
 * @param {number} radius
 */
export function rounded({ x, y, width, height }, radius) {
  const arc = `A${radius} ${radius} 0 0 1`;
  const right = x + width;
  const bottom = y + height;
  return (
    `M${x + radius} ${y}H${right - radius}${arc} ${right} ${y + radius}` +
    `V${bottom - radius}${arc} ${right - radius} ${bottom}` +
    `H${x + radius}${arc} ${x} ${bottom - radius}V${y + radius}${arc} ${x + radius} ${y}Z`
  );
}
