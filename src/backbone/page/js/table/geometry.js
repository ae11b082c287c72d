/** Fitting an arrangement to the window, and finding where each card lies. All in pixels. */

/** @import { Arrangement, Ornament, Spot } from "../types.js" */
/** @typedef {{unit: number, width: number, spots: Record<string, Spot>, ornaments: Ornament[]}} Fit */
/** @typedef {{x: number, y: number, lean: number, buried: boolean}} Lie */

export const CARD_HEIGHT = 1.4;
export const MARGIN = 0.1;
const FINGERTIP = 44;
const SHORTEST_FAN = 3.5; // card widths, which show eight cards
const WIDEST_STRETCH = 1.16;
const PREFERENCE = 1.1; // how much better a later arrangement must be to win
const PLAIT = { aside: 0.34, lean: 6, clearance: 0.36, widestStep: 0.3 };

/**
 * From one card to the next, in card widths. A `legible` step shows rank and suit. A spread is
 * all of one suit, so rather than tuck cards away it closes up until only their ranks show.
 * @type {Record<string, {card: number, least: number, legible: number, widest: number}>}
 */
export const STEPS = {
  fan: { card: CARD_HEIGHT, least: 0.3, legible: 0.3, widest: 0.42 },
  spread: { card: 1, least: 0.38, legible: 0.66, widest: 0.66 },
};

/**
 * The size of the cards depends on the window and the rules alone, so it holds for a whole game.
 * @param {Arrangement[]} arrangements
 * @param {number} width
 * @param {number} height
 * @param {boolean} mirrored
 * @returns {Fit}
 */
export function fit(arrangements, width, height, mirrored) {
  const { sheet, unit, slack } = arrangements
    .map((each) => trial(each, width, height))
    .reduce((best, next) => (next.merit > best.merit * PREFERENCE ? next : best));
  // Spare width spreads the piles apart, up to a limit, and the rest becomes margin.
  const stretch = Math.min(WIDEST_STRETCH, (width / unit - 2 * MARGIN - 1) / (sheet.width - 1));
  const span = (/** @type {number} */ size) => ((size - 1) * stretch + 1) * unit;
  const start = (width - span(sheet.width)) / 2;
  const corner = (/** @type {Spot | Ornament} */ { x, y, drop }, size = 1) => ({
    x: start + (mirrored ? sheet.width - size - x : x) * stretch * unit,
    y: (MARGIN + y + drop * slack) * unit,
  });

  const spots = Object.entries(sheet.spots).map(([name, spot]) => [
    name,
    { ...spot, ...corner(spot), room: (spot.room + spot.grow * slack) * unit },
  ]);
  const ornaments = sheet.ornaments.map((each) => ({
    ...each,
    ...corner(each, each.width),
    width: span(each.width),
    height: (each.height + each.grow * slack) * unit,
  }));
  const used = span(sheet.width) + 2 * MARGIN * unit;
  return { unit, width: used, spots: Object.fromEntries(spots), ornaments };
}

/**
 * The same table in less room. It is only scaled, so that every pile keeps its neighbours, and
 * the lowest fans give up some of the room that they have for growing.
 * @param {Fit} fitted
 * @param {{width: number, height: number}} from the size that it was fitted to
 * @param {{width: number, height: number}} to
 * @returns {Fit}
 */
export function shrink(fitted, from, to) {
  const ends = Object.values(fitted.spots).map(({ y, room, shape, size }) => {
    const most = shape === "fan" && !size ? SHORTEST_FAN * fitted.unit : room;
    return y + (shape === "spread" ? CARD_HEIGHT * fitted.unit : Math.min(room, most));
  });
  const needed = Math.min(from.height, Math.max(...ends) + MARGIN * fitted.unit);
  const most = Math.min(1, to.width / fitted.width, to.height / needed);
  const unit = Math.max(1, Math.floor(fitted.unit * most));
  const scale = unit / fitted.unit;
  const top = Math.max(0, to.height - from.height * scale) / 2;
  /** @type {(it: {x: number, y: number}, length: number) => [{x: number, y: number}, number]} */
  const place = ({ x, y }, length) => [
    { x: (x - from.width / 2) * scale + to.width / 2, y: top + y * scale },
    Math.min(length * scale, to.height - top - y * scale - 2),
  ];
  const spots = Object.entries(fitted.spots).map(([name, spot]) => {
    const [corner, room] = place(spot, spot.room);
    return [name, { ...spot, ...corner, room: spot.shape === "spread" ? spot.room * scale : room }];
  });
  const ornaments = fitted.ornaments.map((each) => {
    const [corner, height] = place(each, each.height);
    return { ...each, ...corner, width: each.width * scale, height };
  });
  return { unit, width: fitted.width * scale, spots: Object.fromEntries(spots), ornaments };
}

/**
 * How large an arrangement's cards would be, and that size discounted for fans that it squeezes,
 * height that it leaves bare, and cards too small for a finger.
 * @param {Arrangement} sheet
 * @param {number} width
 * @param {number} height
 */
function trial(sheet, width, height) {
  const whole = height / (sheet.height + 2 * MARGIN);
  const widest = width / (sheet.width + 2 * MARGIN);
  // Cards shrink to show the longest fans whole, until they are hard to tap or look lost.
  const floor = Math.max(FINGERTIP, height > width ? 0.8 * widest : 0);
  const squeezed = Math.min(floor, height / (sheet.shortest + 2 * MARGIN));
  const unit = Math.max(1, Math.floor(Math.min(widest, Math.max(whole, squeezed))));
  const squeeze = Math.min(1, whole / unit) ** 0.25;
  const bareness = Math.min(1, (1.3 * unit) / whole) ** 0.5;
  const smallness = unit < FINGERTIP ? (0.8 * unit) / FINGERTIP : 1;
  const merit = unit * squeeze * bareness * smallness;
  return { sheet, unit, merit, slack: height / unit - 2 * MARGIN - sheet.height };
}

/**
 * @param {Spot} spot
 * @param {number} count
 * @param {number} unit
 * @returns {Lie[]} bottom card first
 */
export function lies(spot, count, unit) {
  const { card, least, legible, widest } = STEPS[spot.shape] ?? STEPS.fan;
  const spare = spot.room / unit - card;
  const step = spare / Math.max(1, Math.max(count, spot.size) - 1);
  const lie = (/** @type {number} */ along, buried = false, side = 0) => ({
    x: spot.x + (spot.shape === "spread" ? along : side * PLAIT.aside) * unit,
    y: spot.y + (spot.shape === "spread" ? 0 : along) * unit,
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
    if (step > least - 1e-6) return lie(at * Math.min(step, widest));
    // Too long to fan legibly: its bottom card and its last few show, and the rest tuck under.
    const steps = Math.max(1, Math.floor(spare / legible + 1e-6));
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
