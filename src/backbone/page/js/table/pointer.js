/** Feeding mouse, pen and touch to the gesture machine, and showing what it makes of them. */

import { _ } from "../language.js";
import { mayMoveCards } from "../looking.js";
import { say } from "../messages.js";
import { lookThrough } from "../panels/look.js";
import { inTurn } from "../session.js";
import { halt, put } from "./cards.js";
import { CARD_HEIGHT } from "./geometry.js";
import { DOUBLE_TAP_MS, Gestures, isDouble } from "./gestures.js";
import { carryOut, choose, sceneAt, send, targetsOf } from "./hand.js";
import {
  cardAt,
  cardOnTable,
  felt,
  pileButton,
  redraw,
  restingPlaces,
  shown,
  shownPile,
  unit,
} from "./table.js";

/** @import { Choice, Point, Tap } from "./gestures.js" */
/** @typedef {{card: HTMLElement, start: Point}} Held */

const CLICK_AFTER_POINTER_MS = 700;
const OVERSHOOT = 1.6; // how many cards' heights below a legal pile a drop still counts for it

const gestures = new Gestures();
/** @type {Held[]} */
let held = [];
/** Taps whose turn has not come. @type {Tap[]} */
const waiting = [];
let releasedAt = -Infinity;

export function listenToPointer() {
  felt.addEventListener("pointerdown", press);
  felt.addEventListener("pointermove", drag);
  felt.addEventListener("pointerup", release);
  felt.addEventListener("pointercancel", (event) => gestures.cancel(event.pointerId) && letGo());
  felt.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const on = under(touchOf(event));
    if (on && !gestures.grip) lookThrough(shownPile(on.source));
  });
  // Keys and screen readers click without a pointer, and have no double tap.
  felt.addEventListener("click", (event) => {
    const source = /** @type {Element} */ (event.target).closest("[data-pile]");
    const isEcho = event.detail > 0 && event.timeStamp - releasedAt < CLICK_AFTER_POINTER_MS;
    if (!source || isEcho || !mayMoveCards()) return;
    const on = { source: source.getAttribute("data-pile") ?? "", count: 1 };
    queueTap({ x: NaN, y: NaN, on, time: -Infinity, downAt: Infinity });
  });
}

/** @param {MouseEvent & {pointerId?: number}} event */
function touchOf({ x, y, pointerId = 0, timeStamp }) {
  const frame = felt.getBoundingClientRect();
  return { x: (x - frame.x) / unit, y: (y - frame.y) / unit, pointer: pointerId, time: timeStamp };
}

/** @param {Point} point */
function under({ x, y }) {
  return cardAt(x * unit, y * unit);
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button !== 0 || !mayMoveCards()) return;
  const touch = touchOf(event);
  if (!gestures.press(touch, under(touch))) return;
  letGo();
  felt.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function drag(event) {
  if (!gestures.grip) return;
  const touch = touchOf(event);
  const [shift, { on }] = [gestures.move(touch), gestures.grip];
  if (!shift || !on) return;
  if (!held.length) lift(on);
  for (const { card, start } of held) {
    put(card, { x: start.x + shift.x * unit, y: start.y + shift.y * unit });
  }
  if (!isIntact(on, held) || Math.hypot(shift.x, shift.y) < 0.3) return;
  if (!held[0].card.matches(".selected")) choose(on);
  felt.querySelector(".aimed")?.classList.remove("aimed");
  const target = dropTarget(on, touch, middleOf(shift));
  if (target && pileButton(target).matches(".target")) pileButton(target).classList.add("aimed");
}

/** @param {Choice} on */
function lift({ source, count }) {
  const places = restingPlaces(source).slice(-count);
  held = shownPile(source)
    .cards.slice(-count)
    .map(([id], at) => {
      const card = cardOnTable(id);
      halt(card);
      card.classList.add("dragged");
      card.style.zIndex = String(2000 + at);
      return { card, start: places[at] };
    });
}

/** The middle of the deepest card held. @param {Point} shift */
function middleOf(shift) {
  const { x, y } = held[0].start;
  return { x: x / unit + shift.x + 0.5, y: y / unit + shift.y + CARD_HEIGHT / 2 };
}

/** @param {PointerEvent} event */
function release(event) {
  releasedAt = event.timeStamp;
  drag(event); // a flick may end before any move is reported
  const touch = touchOf(event);
  const shift = gestures.move(touch);
  const ended = gestures.release(touch);
  if (!ended) return;
  if ("tap" in ended) {
    letGo();
    return queueTap(ended.tap);
  }
  const [on, cards] = [ended.dropped, held];
  if (!shift || !cards.length) return queueTap({ ...touch, on, downAt: touch.time });
  const middle = middleOf(shift);
  held = [];
  inTurn(async () => {
    try {
      if (!isIntact(on, cards)) return;
      const target = dropTarget(on, touch, middle);
      if (target) return await send(on, target);
      choose(null);
      say(_("The card went back. To move it, let go over one of the marked places."));
    } finally {
      setDown(cards);
    }
  });
}

/** @param {Tap} tap */
function queueTap(tap) {
  waiting.push(tap);
  inTurn(async () => {
    waiting.shift();
    const on = tap.on && shownPile(tap.on.source) ? tap.on : null;
    const scene = sceneAt(on?.source);
    if (gestures.isAmbiguous(scene)) scene.isDoubled = await isDoubled(tap);
    // Earlier taps may have shortened the pile since this one was made.
    const count = Math.min(on?.count ?? 1, (on && shownPile(on.source).cards.length) || 1);
    await carryOut(gestures.read({ ...tap, on }, scene), { source: on?.source ?? "", count });
  });
}

/** @param {Tap} tap */
async function isDoubled(tap) {
  while (!waiting.length) {
    const pressedAt = gestures.grip?.start.time ?? -Infinity;
    if (performance.now() > Math.max(tap.time, pressedAt) + DOUBLE_TAP_MS) return false;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return isDouble(tap, waiting[0]);
}

function letGo() {
  setDown(held);
  held = [];
}

/** @param {Held[]} cards */
function setDown(cards) {
  for (const { card } of cards) {
    card.classList.remove("dragged");
    card.dataset.in &&= "the hand"; // so that it glides down from above the other cards
  }
  if (cards.length) redraw(true);
}

/**
 * Whether the held cards still top their pile, as an undo or another window may have moved them.
 * @param {Choice} on
 * @param {Held[]} cards
 */
function isIntact({ source }, cards) {
  const tops = shownPile(source)?.cards.slice(-cards.length) ?? [];
  return cards.length > 0 && cards.every(({ card }, at) => cardOnTable(tops[at]?.[0]) === card);
}

/**
 * A legal pile under the pointer or touched by the card; else another pile under the pointer,
 * whose refusal then says why; else a legal pile that the card has just overshot.
 * @param {Choice} on
 * @param {Point} pointer
 * @param {Point} middle the card's
 */
function dropTarget(on, pointer, middle) {
  const legal = targetsOf(on);
  const others = shown.piles.map((pile) => pile.name).filter((name) => name !== on.source);
  if (nearest([on.source], middle, 0.45)) return nearest(legal, pointer, 0.5);
  return (
    nearest(legal, pointer, 0.5) ??
    nearest(legal, middle, 0.9) ??
    nearest(others, pointer, 0.5) ??
    nearest(legal, middle, 0.7, OVERSHOOT)
  );
}

/**
 * @param {string[]} names
 * @param {Point} point
 * @param {number} reach in cards, from the line along a pile's middle
 * @param {number} below how much further down the pile counts as reaching
 */
function nearest(names, point, reach, below = 0) {
  const distances = names.map((name) => {
    const places = restingPlaces(name);
    const xs = places.map(({ x }) => x / unit + 0.5 - point.x);
    const ys = places.map(({ y }) => (y / unit - point.y) / CARD_HEIGHT + 0.5);
    return Math.max(
      0,
      Math.min(...xs),
      -Math.max(...xs),
      Math.min(...ys),
      -Math.max(...ys) - below,
    );
  });
  const least = Math.min(...distances);
  return least <= reach ? names[distances.indexOf(least)] : null;
}
