/** Following mouse, pen and touch on the table, and carrying the cards that they drag. */

import { drag, lookAt, mayMoveCards } from "../state/cards.js";
import { halt, put } from "./cards.js";
import { CARD_HEIGHT } from "./geometry.js";
import { Gestures } from "./gestures.js";

/** @import { App } from "../app.js" */
/** @import { Touch } from "../model.js" */
/** @import { Choice, Point, Tap } from "./gestures.js" */
/** @import { TableView } from "./table.js" */

const CLICK_AFTER_POINTER_MS = 700;
const OVERSHOOT = 1.6; // how many cards' heights below a legal pile a drop still counts for it

/**
 * @param {App} app
 * @param {TableView} table
 * @param {() => Touch | undefined} lastTouch
 */
export function listenToTable(app, table, lastTouch) {
  const [{ element }, gestures] = [table, new Gestures()];
  /** @type {{id: number, card: HTMLElement, start: Point}[]} */
  let held = [];
  let releasedAt = -Infinity;

  /** In card widths. @param {MouseEvent & {pointerId?: number}} event */
  function touchOf({ x, y, pointerId: pointer = 0, timeStamp: time }) {
    const [frame, { cardWidth }] = [element.getBoundingClientRect(), table];
    return { x: (x - frame.x) / cardWidth, y: (y - frame.y) / cardWidth, pointer, time };
  }

  /** @param {Point} point */
  const under = ({ x, y }) => table.cardAt(x * table.cardWidth, y * table.cardWidth);

  /** The middle of the deepest card held. @param {Point} shift */
  const middleOf = (shift) => ({
    x: held[0].start.x / table.cardWidth + shift.x + 0.5,
    y: held[0].start.y / table.cardWidth + shift.y + CARD_HEIGHT / 2,
  });

  /** @param {Choice} on */
  function lift({ source, count }) {
    const places = table.resting[source]?.slice(-count);
    const cards = table.view.piles.find(({ name }) => name === source)?.cards.slice(-count) ?? [];
    held = cards.map(([id], at) => {
      const card = /** @type {HTMLElement} */ (table.cards.get(id));
      halt(card);
      card.classList.add("dragged");
      card.style.zIndex = String(2000 + at);
      return { id, card, start: places[at] };
    });
  }

  /** The next render sets them down. */
  const letGo = () => table.dropped.push(...held.splice(0).map(({ card }) => card));

  /** @param {PointerEvent} event */
  function move(event) {
    const [touch, on] = [touchOf(event), gestures.grip?.on];
    const shift = gestures.move(touch);
    if (!shift || !on || !mayMoveCards(app.state)) return;
    if (!held.length) lift(on);
    for (const { card, start } of held) {
      put(card, { x: start.x + shift.x * table.cardWidth, y: start.y + shift.y * table.cardWidth });
    }
    if (!held.length || Math.hypot(shift.x, shift.y) < 0.3) return;
    const isChosen = held[0].card.matches(".selected") || app.state.inputs.length;
    if (!isChosen) app.dispatch({ step: drag(on, held[0].id), isDrag: true });
    const targets = Object.keys(table.resting).filter((it) =>
      table.pileButton(it).matches(".target"),
    );
    const target = dropTarget(table, on.source, targets, touch, middleOf(shift));
    for (const name of targets)
      table.pileButton(name).classList.toggle("drop-target", name === target);
  }

  /** @type {(tap: Tap, touch?: Touch) => void} */
  function tapped(tap, touch) {
    const places = table.resting[tap.on?.source ?? ""] ?? [];
    // A tap on a fan with cards tucked in is how the player asks to look through it.
    const isFan = places.some(({ x, y }) => x !== places[0].x || y !== places[0].y);
    app.dispatch({ tap: { ...tap, isTucked: isFan && places.some((lie) => lie.buried) }, touch });
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !app.state.table.piles) return;
    if (!gestures.press(touchOf(event), under(touchOf(event)))) return;
    letGo();
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => gestures.grip && move(event));
  element.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    move(event); // a flick may end before any move is reported
    const touch = touchOf(event);
    const [shift, ended] = [gestures.move(touch), gestures.release(touch)];
    if (!ended) return;
    const [deepest, middle] = [held[0], shift && held.length > 0 && middleOf(shift)];
    letGo();
    if ("tap" in ended) return tapped(ended.tap, lastTouch());
    const on = ended.dropped;
    if (!middle) return tapped({ ...touch, on, downAt: touch.time }, lastTouch());
    const aim = (/** @type {string[]} */ legal) =>
      dropTarget(table, on.source, legal, touch, middle);
    app.dispatch({ step: drag(on, deepest.id, aim), isDrag: true });
  });
  element.addEventListener("pointercancel", (event) => {
    if (gestures.cancel(event.pointerId) && letGo()) app.dispatch({ now: (state) => state });
  });
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const on = app.state.isOpen && under(touchOf(event));
    if (on && !gestures.grip) app.dispatch({ step: lookAt(on.source) });
  });
  // Keys and screen readers click without a pointer, and have no double tap.
  element.addEventListener("click", ({ target, detail, timeStamp }) => {
    const source = /** @type {Element} */ (target)
      .closest("[data-pile]")
      ?.getAttribute("data-pile");
    if (!source || (detail > 0 && timeStamp - releasedAt < CLICK_AFTER_POINTER_MS)) return;
    tapped({ x: NaN, y: NaN, on: { source, count: 1 }, time: -Infinity, downAt: Infinity });
  });
}

/**
 * A legal pile under the pointer or touched by the card; else another pile under the pointer,
 * whose refusal then says why; else a legal pile that the card has just overshot.
 * @type {(table: TableView, source: string, legal: string[], pointer: Point, middle: Point) => string | null}
 */
function dropTarget({ resting, cardWidth }, source, legal, pointer, middle) {
  /**
   * @param {string[]} names
   * @param {Point} point
   * @param {number} reach in cards, from the line along a pile's middle
   * @param {number} below how much further down the pile counts as reaching
   */
  function nearest(names, point, reach, below = 0) {
    const distances = names.map((name) => {
      const xs = resting[name].map(({ x }) => x / cardWidth + 0.5 - point.x);
      const ys = resting[name].map(({ y }) => (y / cardWidth - point.y) / CARD_HEIGHT + 0.5);
      const across = Math.max(Math.min(...xs), -Math.max(...xs));
      return Math.max(0, across, Math.min(...ys), -Math.max(...ys) - below);
    });
    const least = Math.min(...distances);
    return least <= reach ? names[distances.indexOf(least)] : null;
  }
  if (nearest([source], middle, 0.45)) return nearest(legal, pointer, 0.5);
  const others = Object.keys(resting).filter((name) => name !== source);
  return (
    nearest(legal, pointer, 0.5) ??
    nearest(legal, middle, 0.9) ??
    nearest(others, pointer, 0.5) ??
    nearest(legal, middle, 0.7, OVERSHOOT)
  );
}
