/** Drawing a position, and animating its difference from the last. It knows no rules. */

import { byId, html } from "../dom.js";
import { settings } from "../settings.js";
import { cardElement, flip, glide, halt, put, symbolFor } from "./cards.js";
import { covers, fit, lies } from "./geometry.js";
import { makeFixtures, ornamentElement, updateFixtures } from "./places.js";
import { shareRoom } from "./room.js";

/** @import { Pile, View } from "../types.js" */
/** @import { Lie } from "./geometry.js" */
/** @import { Fixtures } from "./places.js" */

const STAGGER_MS = 110;
const LONGEST_STAGGER_MS = 2200;

export const felt = byId("table");
const ornaments = html("div");
/** @type {Map<number, HTMLElement>} */
const cards = new Map();
/** @type {Map<string, Fixtures>} */
const fixtures = new Map();
/** @type {Map<string, Lie[]>} */
const resting = new Map();

/** The position on show, which during a replay is not the game in play. @type {View} */
export let shown;
export let unit = 0;
let shownGame = 0;
let fittedTo = "";

/** @param {string} name */
export function shownPile(name) {
  return /** @type {Pile} */ (shown.piles.find((pile) => pile.name === name));
}

/** @param {string} name */
export function pileButton(name) {
  return /** @type {Fixtures} */ (fixtures.get(name)).button;
}

/** @param {number} id */
export function cardOnTable(id) {
  return /** @type {HTMLElement} */ (cards.get(id));
}

/**
 * Where a pile's face-up cards come to rest, bottom first, or else its one place on the felt.
 * @param {string} name
 */
export function restingPlaces(name) {
  return /** @type {Lie[]} */ (resting.get(name));
}

/**
 * The pile at a point of the felt, and how many cards deep. Cards in flight count as landed.
 * @param {number} x
 * @param {number} y
 * @returns {{source: string, count: number} | null}
 */
export function cardAt(x, y) {
  const hits = shown.piles.flatMap((pile) =>
    restingPlaces(pile.name).flatMap((lie, at, all) => {
      if (lie.buried || !covers(lie, unit, x, y)) return [];
      const height = pile.cards.length ? layerOf(pile, at) : 0;
      return { source: pile.name, count: all.length - at, height };
    }),
  );
  const [top] = hits.sort((a, b) => b.height - a.height);
  return top ? { source: top.source, count: top.count } : null;
}

/**
 * @param {Pile} pile
 * @param {number} at
 */
function layerOf(pile, at) {
  return 1 + at + (pile.kind === "coccyx" ? 200 : 0);
}

/**
 * @param {View} view
 * @param {number} gameId
 * @param {number[]} order cards that should set off one after another
 */
export function show(view, gameId, order = []) {
  const isFresh = gameId !== shownGame || identity(view) !== identity(shown);
  const before = isFresh ? null : shown;
  shown = view;
  shownGame = gameId;
  if (isFresh) clear();
  draw({ before, order, moving: true });
}

/** @param {View} view */
function identity({ game, deal, piles }) {
  return [game, deal, ...piles.map((pile) => pile.name)].join();
}

/** Put everything where it belongs: at once after a resize, or gliding after a drag. */
export function redraw(moving = false) {
  if (shown) draw({ before: shown, order: [], moving });
}

export function isFitted() {
  return fittedTo === feltSize();
}

function feltSize() {
  return `${felt.clientWidth} ${felt.clientHeight}`;
}

function clear() {
  cards.clear();
  fixtures.clear();
  resting.clear();
  felt.replaceChildren(ornaments);
  for (const pile of shown.piles) {
    const made = makeFixtures(pile);
    fixtures.set(pile.name, made);
    felt.append(made.place, made.back, made.button);
  }
}

/** @param {{before: View | null, order: number[], moving: boolean}} change */
function draw({ before, order, moving }) {
  const size = { width: felt.clientWidth, height: felt.clientHeight };
  const fitted = fit(shown.arrangements, size.width, size.height, settings.left_handed);
  const spots = shareRoom(fitted, shown.piles, size);
  fittedTo = feltSize();
  if (fitted.unit !== unit) resize(fitted.unit);
  const adorned = html("div", {}, ...fitted.ornaments.map((each) => ornamentElement(each, shown)));
  if (!adorned.isEqualNode(ornaments)) ornaments.replaceChildren(...adorned.children);

  // Cards that appear or vanish do so from the face-down pile that shrank or grew.
  const growth = (/** @type {number} */ at) =>
    shown.piles[at].hidden - (before?.piles[at].hidden ?? 0);
  const origin = spots[(shown.piles.find((_, at) => growth(at) < 0) ?? shown.piles[0]).name];
  const refuge = spots[(shown.piles.find((_, at) => growth(at) > 0) ?? shown.piles[0]).name];
  const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / order.length);
  const gone = new Map(cards);
  const plait = Object.values(spots).find((spot) => spot.shape === "plait");

  for (const [pileAt, pile] of shown.piles.entries()) {
    const spot = spots[pile.name];
    const places = lies(spot, pile.cards.length, unit);
    resting.set(pile.name, places.length ? places : [{ ...spot, lean: 0, buried: false }]);
    const own = /** @type {Fixtures} */ (fixtures.get(pile.name));
    updateFixtures(own, pile, spot, places, unit);
    own.place.classList.toggle("left-of-plait", spot.x < (plait?.x ?? 0));
    const arrivals = pile.cards.filter(([id]) => order.includes(id)).length;
    const tucked = spot.shape === "squared" ? 0 : places.filter((lie) => lie.buried).length;
    for (const [at, [id, face]] of pile.cards.entries()) {
      gone.delete(id);
      const isNew = !cards.has(id);
      const card = isNew ? addCard(id, face, origin) : cardOnTable(id);
      const layer = layerOf(pile, at);
      Object.assign(card.dataset, {
        from: card.dataset.in,
        in: pile.name,
        layer,
        shape: spot.shape,
      });
      card.dataset.tucked = tucked && !at ? `+${tucked}` : "";
      if (card.classList.contains("dragged")) continue;
      if (moving) {
        const delay = before ? Math.max(0, order.indexOf(id)) * stagger : pileAt * 8 + at * 12;
        glide(card, places[at], delay);
        if (isNew && before && !places[at].buried) flip(card);
      } else {
        halt(card);
        put(card, places[at]);
      }
      card.style.zIndex = String(layer);
      // While cards are on their way to a pile, the one that they will cover must still show.
      card.classList.toggle("buried", places[at].buried && at !== pile.cards.length - arrivals - 1);
    }
  }
  for (const [id, card] of gone) removeCard(id, card, refuge);
}

/** @param {number} width */
function resize(width) {
  unit = width;
  felt.style.setProperty("--unit", `${unit}px`);
  for (const card of cards.values()) {
    card.querySelector("use")?.setAttribute("href", symbolFor(card.dataset.face ?? "", unit));
  }
}

/**
 * @param {number} id
 * @param {string} face
 * @param {{x: number, y: number}} origin
 */
function addCard(id, face, origin) {
  const card = felt.appendChild(cardElement(face, unit));
  card.dataset.id = String(id);
  put(card, origin);
  cards.set(id, card);
  return card;
}

/**
 * @param {number} id
 * @param {HTMLElement} card
 * @param {{x: number, y: number}} refuge
 */
function removeCard(id, card, refuge) {
  cards.delete(id);
  delete card.dataset.in;
  const flight = !card.matches(".buried") && glide(card, { ...refuge, lean: 0, buried: true });
  if (flight) flight.onfinish = flight.oncancel = () => card.remove();
  else card.remove();
}
