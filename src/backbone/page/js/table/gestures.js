/**
 * What hands mean on the table. It touches no element and keeps no timer.
 *
 * A pointer is idle, pressing or dragging, and ends as a tap or a drop. What a tap means then
 * depends on the one before it, and on the table as it is when the tap's turn comes.
 */

/** @typedef {{x: number, y: number}} Point in card widths */
/** @typedef {{source: string, count: number}} Choice the top `count` cards of a pile */
/** @typedef {Point & {pointer: number, time: number}} Touch */
/** @typedef {Point & {on: Choice | null, time: number, downAt: number, isTucked?: boolean}} Tap */
/** @typedef {{pointer: number, on: Choice | null, start: Touch, isDragging: boolean}} Grip */

/**
 * The facts about the tapped pile.
 * @typedef {object} Target
 * @property {Choice | null} chosen
 * @property {"draw" | "redeal" | null} turns what the pile does, if it is the stock
 * @property {boolean} dealsMany a draw covers several piles
 * @property {boolean} takesChosen
 * @property {boolean} canBeChosen
 * @property {boolean} canGoHome
 * @property {boolean} playsAtOnce one-tap play is on, and has a place for the top card
 * @property {boolean} [isDoubled] a second tap has followed this one
 */

/**
 * @typedef {"nothing" | "echo" | "draw" | "redeal" | "hold redeal" | "hold draw" | "doubled draw"
 *   | "draw both" | "draw again" | "choose" | "change mind" | "put back" | "send" | "play" | "home" | "buried" | "describe"} Intent
 */

export const DOUBLE_TAP_MS = 600;
const GLANCE_MS = 200; // nobody reads a card in less
const WOBBLE = 0.3; // a drag this short was meant as a tap
const SAME_SPOT = 0.4;
const RESTING_MS = 700; // bare table touched for longer is being held, not tapped
export const LONGEST_DRUMMING_MS = 2500; // after this, taps that keep coming must be meant
/** @type {Intent[]} */
const FIRST_OF_A_DOUBLE = ["choose", "change mind", "put back", "buried"];
/** @type {Intent[]} */
const ENDS_A_MOVE = ["send", "play", "echo"];

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
export function isDouble(first, second) {
  const isSamePlace = first.on?.source === second.on?.source || distance(first, second) < SAME_SPOT;
  return isSamePlace && second.downAt - first.time < DOUBLE_TAP_MS;
}

/** Follows the one pointer that counts. */
export class Gestures {
  /** @type {Grip | null} */
  grip = null;

  /**
   * The newest finger counts, so one may rest anywhere. Only a drag is not taken over.
   * @param {Touch} touch
   * @param {Choice | null} on
   */
  press(touch, on) {
    if (this.grip && this.grip.pointer !== touch.pointer) {
      if (this.grip.isDragging || (this.grip.on && !on)) return false;
    }
    this.grip = { pointer: touch.pointer, on, start: touch, isDragging: false };
    return true;
  }

  /**
   * @param {Touch} touch
   * @returns {Point | null} how far cards are being dragged, if they are
   */
  move(touch) {
    const { grip } = this;
    if (grip?.pointer !== touch.pointer || !grip.on) return null;
    grip.isDragging ||= distance(touch, grip.start) > WOBBLE / 3;
    return grip.isDragging ? { x: touch.x - grip.start.x, y: touch.y - grip.start.y } : null;
  }

  /**
   * @param {Touch} touch
   * @returns {{tap: Tap} | {dropped: Choice} | null}
   */
  release(touch) {
    const { grip } = this;
    if (!grip || !this.cancel(touch.pointer)) return null;
    const { on, start } = grip;
    if (on && distance(touch, start) >= WOBBLE) return { dropped: on };
    if (!on && touch.time - start.time > RESTING_MS) return null;
    return { tap: { x: start.x, y: start.y, on, time: touch.time, downAt: start.time } };
  }

  /** @param {number} pointer */
  cancel(pointer) {
    if (this.grip?.pointer !== pointer) return false;
    this.grip = null;
    return true;
  }
}

/**
 * @param {Tap} tap
 * @param {Target} target
 * @param {{tap: Tap, intent: Intent, drewAt: number} | null} last
 * @returns {Intent}
 */
export function meaning(tap, target, last) {
  const [{ on }, { chosen, turns }] = [tap, target];
  const before = last && isDouble(last.tap, tap) ? last.intent : null;
  if (!on) return chosen && !before ? "put back" : "nothing";
  if (turns) {
    const isDrumming = last && before && (before.includes("draw") || before === "hold redeal");
    const sinceDraw = isDrumming ? tap.downAt - last.drewAt : Infinity;
    if (turns === "redeal") return sinceDraw < LONGEST_DRUMMING_MS ? "hold redeal" : turns;
    if (target.dealsMany)
      return before === "redeal" || sinceDraw < DOUBLE_TAP_MS ? "hold draw" : turns;
    // A doubled tap would bury a card unseen. A third tap shows that the second was meant.
    if (!isDrumming) return turns;
    if (before === "draw") return sinceDraw < GLANCE_MS ? "doubled draw" : turns;
    if (before !== "doubled draw") return "draw again";
    return tap.downAt - last.tap.time < 2 * GLANCE_MS ? "draw both" : turns;
  }
  if (before && FIRST_OF_A_DOUBLE.includes(before) && last?.tap.on?.source === on.source) {
    if (target.canBeChosen) return on.count === 1 ? "home" : "buried";
  }
  // The card that the first tap left under the finger was never aimed at.
  if (before && (ENDS_A_MOVE.includes(before) || target.playsAtOnce)) return "echo";
  if (chosen && chosen.source !== on.source) {
    if (target.takesChosen) return target.isDoubled ? "choose" : "send";
    return target.canBeChosen ? "change mind" : "send";
  }
  if (chosen?.count === on.count) return "put back";
  if (!target.canBeChosen) return "describe";
  return target.playsAtOnce && on.count === 1 ? "play" : "choose";
}
