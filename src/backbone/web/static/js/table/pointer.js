/** Mouse, pen and touch: telling a tap from a drag, and finding where a card was dropped. */

import { lookThrough } from "../panels/look.js";
import { inTurn } from "../session.js";
import { leaveTransport } from "../transport.js";
import { halt, put } from "./cards.js";
import { CARD_HEIGHT } from "./geometry.js";
import { choose, send, tap, targetsOf } from "./hand.js";
import { centre } from "./marks.js";
import {
  cardOnTable,
  felt,
  pileButton,
  redraw,
  restingPlaces,
  shown,
  shownPile,
  unit,
} from "./table.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{card: HTMLElement, start: Point}} Held */
/** @typedef {{pointer: number, source: string, count: number, start: Point, held: Held[]}} Grip */

const DRAG_PIXELS = 8;
const WOBBLE = 0.3; // of a card: a drag this short was meant as a tap
const CLICK_AFTER_POINTER_MS = 700;

/** @type {Grip | null} */
let grip = null;
let releasedAt = -Infinity;

export function listenToPointer() {
  felt.addEventListener("pointerdown", press);
  felt.addEventListener("pointermove", drag);
  felt.addEventListener("pointerup", release);
  felt.addEventListener("pointercancel", letGo);
  felt.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const found = locate(event);
    if (found && !grip) lookThrough(shownPile(found.source));
  });
  // Keys and screen readers click without a pointer.
  felt.addEventListener("click", (event) => {
    const found = locate(event);
    const isEcho = event.detail > 0 && event.timeStamp - releasedAt < CLICK_AFTER_POINTER_MS;
    if (found && !isEcho && leaveTransport()) inTurn(() => tap(found.source, 1, null));
  });
}

/** The pile under an event, and how many cards deep. @param {Event} event */
function locate(event) {
  const element = /** @type {Element} */ (event.target).closest("[data-pile], [data-in]");
  if (!(element instanceof HTMLElement)) return null;
  const source = element.dataset.pile ?? element.dataset.in ?? "";
  const { cards } = shownPile(source);
  const at = cards.findIndex(([id]) => String(id) === element.dataset.id);
  const isStill = !element.getAnimations().length;
  return { source, count: at >= 0 && isStill ? cards.length - at : 1 };
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button !== 0 || !event.isPrimary) return;
  letGo();
  if (!leaveTransport()) return;
  const found = locate(event);
  if (!found) return void inTurn(() => choose(null));
  grip = { pointer: event.pointerId, ...found, start: { x: event.x, y: event.y }, held: [] };
  felt.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function drag(event) {
  if (grip?.pointer !== event.pointerId) return;
  const shift = { x: event.x - grip.start.x, y: event.y - grip.start.y };
  const distance = Math.hypot(shift.x, shift.y);
  if (!grip.held.length && distance > DRAG_PIXELS) lift(grip);
  for (const { card, start } of grip.held)
    put(card, { x: start.x + shift.x, y: start.y + shift.y });
  if (!grip.held.length || distance < unit * WOBBLE) return;
  if (!grip.held[0].card.matches(".selected")) choose({ source: grip.source, count: grip.count });
  felt.querySelector(".aimed")?.classList.remove("aimed");
  const target = dropTarget(grip, event);
  if (target && pileButton(target).matches(".target")) pileButton(target).classList.add("aimed");
}

/** @param {Grip} taken */
function lift(taken) {
  const cards = shownPile(taken.source).cards.slice(-taken.count);
  taken.held = cards.map(([id], at) => {
    const card = cardOnTable(id);
    halt(card);
    card.classList.add("dragged");
    card.style.zIndex = String(2000 + at);
    return { card, start: restingPlaces(taken.source).slice(-taken.count)[at] };
  });
}

/** @param {PointerEvent} event */
function release(event) {
  releasedAt = event.timeStamp;
  if (grip?.pointer !== event.pointerId) return;
  const { source, count, start, held } = grip;
  const isTap = !held.length || Math.hypot(event.x - start.x, event.y - start.y) < unit * WOBBLE;
  const target = isTap ? null : dropTarget(grip, event);
  grip = null;
  inTurn(async () => {
    try {
      if (isTap) await tap(source, count, event.timeStamp);
      else if (target && isIntact(source, held)) await send({ source, count }, target);
      else choose(null);
    } finally {
      drop(held);
    }
  });
}

function letGo() {
  drop(grip?.held ?? []);
  grip = null;
}

/** @param {Held[]} held */
function drop(held) {
  for (const { card } of held) {
    card.classList.remove("dragged");
    card.dataset.in &&= "the hand"; // so that it glides down from above the other cards
  }
  if (held.length) redraw(true);
}

/**
 * Whether the held cards still top their pile, as an undo or another window may have moved them.
 * @param {string} source
 * @param {Held[]} held
 */
function isIntact(source, held) {
  const tops = shownPile(source)?.cards.slice(-held.length) ?? [];
  return held.every(({ card }, at) => tops[at] && cardOnTable(tops[at][0]) === card);
}

/**
 * The pile under the pointer if it is a legal one, else the nearest legal pile that the card
 * touches, else the pile under the pointer, whose refusal then says why.
 * @param {Grip} taken
 * @param {PointerEvent} event
 */
function dropTarget(taken, event) {
  if (!isIntact(taken.source, taken.held)) return null;
  const frame = felt.getBoundingClientRect();
  const pointer = { x: event.x - frame.x, y: event.y - frame.y };
  const { start } = taken.held[0];
  const middle = {
    x: start.x + event.x - taken.start.x + unit / 2,
    y: start.y + event.y - taken.start.y + (unit * CARD_HEIGHT) / 2,
  };
  const legal = targetsOf(taken);
  const others = shown.piles.map((pile) => pile.name).filter((name) => name !== taken.source);
  return (
    nearest(legal, pointer, 0.5) ?? nearest(legal, middle, 0.9) ?? nearest(others, pointer, 0.5)
  );
}

/**
 * @param {string[]} names
 * @param {Point} point
 * @param {number} reach in cards, from the line down a pile's middle
 */
function nearest(names, point, reach) {
  const distances = names.map((name) => {
    const top = centre(name);
    const start = restingPlaces(name)[0].y + (unit * CARD_HEIGHT) / 2;
    const down = Math.max(0, start - point.y, point.y - top.y) / CARD_HEIGHT;
    return Math.max(Math.abs(point.x - top.x), down) / unit;
  });
  const least = Math.min(...distances);
  return least <= reach ? names[distances.indexOf(least)] : null;
}
