/** Fitting an arrangement to the window, and finding where each card lies. All in pixels. */

/** @import { Arrangement, Ornament, Spot } from "../types.js" */
/** @typedef {{cardWidth: number, width: number, spots: Record<string, Spot>, ornaments: Ornament[]}} Fit */
/** @typedef {{x: number, y: number, lean: number, buried: boolean}} Placement */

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
  const { sheet, cardWidth, slack } = arrangements
    .map((each) => trial(each, width, height))
    .reduce((best, next) => (next.merit > best.merit * PREFERENCE ? next : best));
  // Spare width spreads the piles apart, up to a limit, and the rest becomes margin.
  const stretch = Math.min(
    WIDEST_STRETCH,
    (width / cardWidth - 2 * MARGIN - 1) / (sheet.width - 1),
  );
  const span = (/** @type {number} */ size) => ((size - 1) * stretch + 1) * cardWidth;
  const start = (width - span(sheet.width)) / 2;
  const corner = (/** @type {Spot | Ornament} */ { x, y, drop }, size = 1) => ({
    x: start + (mirrored ? sheet.width - size - x : x) * stretch * cardWidth,
    y: (MARGIN + y + drop * slack) * cardWidth,
  });

  const spots = Object.entries(sheet.spots).map(([name, spot]) => [
    name,
    { ...spot, ...corner(spot), room: (spot.room + spot.grow * slack) * cardWidth },
  ]);
  const ornaments = sheet.ornaments.map((each) => ({
    ...each,
    ...corner(each, each.width),
    width: span(each.width),
    height: (each.height + each.grow * slack) * cardWidth,
  }));
  const used = span(sheet.width) + 2 * MARGIN * cardWidth;
  return { cardWidth, width: used, spots: Object.fromEntries(spots), ornaments };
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
    const most = shape === "fan" && !size ? SHORTEST_FAN * fitted.cardWidth : room;
    return y + (shape === "spread" ? CARD_HEIGHT * fitted.cardWidth : Math.min(room, most));
  });
  const needed = Math.min(from.height, Math.max(...ends) + MARGIN * fitted.cardWidth);
  const most = Math.min(1, to.width / fitted.width, to.height / needed);
  const cardWidth = Math.max(1, Math.floor(fitted.cardWidth * most));
  const scale = cardWidth / fitted.cardWidth;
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
  return { cardWidth, width: fitted.width * scale, spots: Object.fromEntries(spots), ornaments };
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
  const cardWidth = Math.max(1, Math.floor(Math.min(widest, Math.max(whole, squeezed))));
  const squeeze = Math.min(1, whole / cardWidth) ** 0.25;
  const bareness = Math.min(1, (1.3 * cardWidth) / whole) ** 0.5;
  const smallness = cardWidth < FINGERTIP ? (0.8 * cardWidth) / FINGERTIP : 1;
  const merit = cardWidth * squeeze * bareness * smallness;
  return { sheet, cardWidth, merit, slack: height / cardWidth - 2 * MARGIN - sheet.height };
}

/**
 * @param {Spot} spot
 * @param {number} count
 * @param {number} cardWidth
 * @returns {Placement[]} bottom card first
 */
export function placeCards(spot, count, cardWidth) {
  const { card, least, legible, widest } = STEPS[spot.shape] ?? STEPS.fan;
  const spare = spot.room / cardWidth - card;
  const step = spare / Math.max(1, Math.max(count, spot.size) - 1);
  const placement = (/** @type {number} */ along, buried = false, side = 0) => ({
    x: spot.x + (spot.shape === "spread" ? along : side * PLAIT.aside) * cardWidth,
    y: spot.y + (spot.shape === "spread" ? 0 : along) * cardWidth,
    lean: side * PLAIT.lean,
    buried,
  });
  return Array.from({ length: count }, (_, at) => {
    if (spot.shape === "squared") return placement(0, at < count - 2);
    if (spot.shape === "plait") {
      const pair = 2 * Math.min(step, PLAIT.widestStep);
      const second = Math.min(pair - PLAIT.clearance, pair / 2);
      return placement(Math.floor(at / 2) * pair + (at % 2) * second, false, at % 2 ? 1 : -1);
    }
    if (step > least - 1e-6) return placement(at * Math.min(step, widest));
    // Too long to fan legibly: its bottom card and its last few show, and the rest tuck under.
    const steps = Math.max(1, Math.floor(spare / legible + 1e-6));
    const rung = steps - (count - 1 - at);
    return at ? placement((Math.max(1, rung) * spare) / steps, rung < 1) : placement(0);
  });
}

/**
 * Whether a point is on a card.
 * @param {Placement} placement
 * @param {number} cardWidth
 * @param {number} x
 * @param {number} y
 */
export function covers(placement, cardWidth, x, y) {
  const [across, down] = [
    (x - placement.x) / cardWidth - 0.5,
    (y - placement.y) / cardWidth - CARD_HEIGHT / 2,
  ];
  const turn = (placement.lean * Math.PI) / 180;
  return (
    Math.abs(across * Math.cos(turn) + down * Math.sin(turn)) <= 0.5 &&
    Math.abs(down * Math.cos(turn) - across * Math.sin(turn)) <= CARD_HEIGHT / 2
  );
}
