/** Fitting an arrangement to the window, and finding where each card lies. All in pixels. */

/** @import { Arrangement, Ornament, Spot } from "../types.js" */
/** @typedef {{unit: number, spots: Record<string, Spot>, ornaments: Ornament[]}} Fit */
/** @typedef {{x: number, y: number, lean: number, buried: boolean}} Lie */

export const CARD_HEIGHT = 1.4;
const MARGIN = 0.15;
const INDEX = 0.319; // the least of a card that shows its rank and suit
const WIDEST_STEP = 0.42;
const PLAIT = { aside: 0.34, lean: 6, clearance: 0.36, widestStep: 0.3 };
const TRADITION = 1.12; // how much larger another arrangement's cards must be to win

/**
 * @param {Arrangement[]} arrangements
 * @param {number} width
 * @param {number} height
 * @param {boolean} mirrored
 * @returns {Fit}
 */
export function fit(arrangements, width, height, mirrored) {
  const units = arrangements.map((each) =>
    Math.min(width / (each.width + 2 * MARGIN), height / (each.height + 2 * MARGIN)),
  );
  const best = units.indexOf(Math.max(...units));
  const chosen = units[0] >= 44 && units[0] * TRADITION >= units[best] ? 0 : best;
  const sheet = arrangements[chosen];
  const unit = Math.max(1, Math.floor(units[chosen]));
  const across = axis(sheet.width, 1, width, unit, 1.22);
  const down = axis(sheet.height, CARD_HEIGHT, height, unit, 1.3);
  const left = (/** @type {number} */ x, /** @type {number} */ size) =>
    across.at(mirrored ? sheet.width - size - x : x);

  const spots = Object.entries(sheet.spots).map(([name, spot]) => [
    name,
    { ...spot, x: left(spot.x, 1), y: down.at(spot.y), room: down.span(spot.room) },
  ]);
  const ornaments = sheet.ornaments.map((each) => ({
    kind: each.kind,
    x: left(each.x, each.width),
    y: down.at(each.y),
    width: across.span(each.width),
    height: down.span(each.height),
  }));
  return { unit, spots: Object.fromEntries(spots), ornaments };
}

/**
 * Spare room spreads the piles apart, up to a limit, and the rest becomes margin.
 * @param {number} length the sheet's, in card widths
 * @param {number} card a card's
 * @param {number} available
 * @param {number} unit
 * @param {number} limit
 */
function axis(length, card, available, unit, limit) {
  const stretch = Math.min(limit, (available / unit - 2 * MARGIN - card) / (length - card));
  const span = (/** @type {number} */ size) => ((size - card) * stretch + card) * unit;
  const start = (available - span(length)) / 2;
  return { span, at: (/** @type {number} */ offset) => start + offset * stretch * unit };
}

/**
 * @param {Spot} spot
 * @param {number} count
 * @param {number} unit
 * @returns {Lie[]} bottom card first
 */
export function lies(spot, count, unit) {
  const spare = spot.room / unit - CARD_HEIGHT;
  const step = spare / Math.max(1, Math.max(count, spot.size) - 1);
  const lie = (/** @type {number} */ down, buried = false, side = 0) => ({
    x: spot.x + side * PLAIT.aside * unit,
    y: spot.y + down * unit,
    lean: side * PLAIT.lean,
    buried,
  });
  return Array.from({ length: count }, (_, at) => {
    if (spot.shape === "squared") return lie(0, at < count - 2);
    if (spot.shape === "plait") {
      const pair = 2 * Math.min(step, PLAIT.widestStep);
      const second = Math.min(pair - PLAIT.clearance, pair / 2);
      return lie(Math.floor(at / 2) * pair + (at % 2) * second, false, at % 2 ? 1 : -1);
    }
    if (step >= INDEX) return lie(at * Math.min(step, WIDEST_STEP));
    // Too long to fan legibly: its bottom card and its last few show, and the rest tuck under.
    const steps = Math.floor(spare / INDEX);
    const rung = steps - (count - 1 - at);
    return at ? lie((Math.max(1, rung) * spare) / steps, rung < 1) : lie(0);
  });
}

/**
 * Whether a point is on a card.
 * @param {Lie} lie
 * @param {number} unit
 * @param {number} x
 * @param {number} y
 */
export function covers(lie, unit, x, y) {
  const [across, down] = [(x - lie.x) / unit - 0.5, (y - lie.y) / unit - CARD_HEIGHT / 2];
  const turn = (lie.lean * Math.PI) / 180;
  return (
    Math.abs(across * Math.cos(turn) + down * Math.sin(turn)) <= 0.5 &&
    Math.abs(down * Math.cos(turn) - across * Math.sin(turn)) <= CARD_HEIGHT / 2
  );
}
