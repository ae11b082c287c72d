/**
 * What hands mean on the table, as one state machine. It touches no element and keeps no timer.
 *
 * A pointer is idle, pressing or dragging, and ends as a tap or a drop. What a tap means then
 * depends on the one before it, and on the table as it is when the tap's turn comes.
 */

/** @typedef {{x: number, y: number}} Point in card widths */
/** @typedef {{source: string, count: number}} Choice the top `count` cards of a pile */
/** @typedef {Point & {pointer: number, time: number}} Touch */
/** @typedef {Point & {on: Choice | null, time: number, downAt: number}} Tap */
/** @typedef {{pointer: number, on: Choice | null, start: Touch, isDragging: boolean}} Grip */

/**
 * The facts about the tapped pile.
 * @typedef {object} Scene
 * @property {Choice | null} chosen
 * @property {"draw" | "redeal" | null} turns what the pile does, if it is the stock
 * @property {boolean} takesChosen
 * @property {boolean} canBeChosen
 * @property {boolean} canGoHome
 * @property {boolean} playsAtOnce one-tap play is on, and has a place for the top card
 * @property {boolean} [isDoubled] a second tap has followed this one
 */

/**
 * @typedef {"nothing" | "draw" | "redeal" | "hold redeal" | "choose" | "change mind" | "put back"
 *   | "send" | "play" | "home" | "buried" | "describe"} Intent
 */

export const DOUBLE_TAP_MS = 600;
const WOBBLE = 0.3; // a drag this short was meant as a tap
const SAME_SPOT = 0.4;
const RESTING_MS = 700; // bare felt touched for longer is being held, not tapped
const LONGEST_DRUMMING_MS = 2500;
/** @type {Intent[]} */
const FIRST_OF_A_DOUBLE = ["choose", "change mind", "put back", "buried"];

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

export class Gestures {
  /** @type {Grip | null} */
  grip = null;
  /** @type {{tap: Tap, intent: Intent} | null} */
  last = null;
  drewAt = 0;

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
    if (on && distance(touch, start) >= WOBBLE) {
      this.last = null;
      return { dropped: on };
    }
    if (!on && touch.time - start.time > RESTING_MS) return null;
    return { tap: { x: start.x, y: start.y, on, time: touch.time, downAt: start.time } };
  }

  /** @param {number} pointer */
  cancel(pointer) {
    if (this.grip?.pointer !== pointer) return false;
    this.grip = null;
    return true;
  }

  /**
   * Whether this tap can't be read until it is known if a second follows: alone it would put the
   * chosen card on the very one that a double tap would send home.
   * @param {Scene} scene
   */
  isAmbiguous(scene) {
    return scene.takesChosen && scene.canGoHome;
  }

  /**
   * @param {Tap} tap
   * @param {Scene} scene
   * @returns {Intent}
   */
  read(tap, scene) {
    const before = this.last && isDouble(this.last.tap, tap) ? this.last.intent : null;
    const intent = this.meaning(tap, scene, before);
    if (intent === "draw") this.drewAt = tap.time;
    this.last = { tap, intent };
    return intent;
  }

  /**
   * @param {Tap} tap
   * @param {Scene} scene
   * @param {Intent | null} before what the first tap did, if this is a second
   * @returns {Intent}
   */
  meaning({ on, time }, scene, before) {
    const { chosen } = scene;
    if (!on) return chosen && !before ? "put back" : "nothing";
    if (scene.turns) {
      const isDrumming = before === "draw" || before === "hold redeal";
      const isTooSoon = isDrumming && time - this.drewAt < LONGEST_DRUMMING_MS;
      return scene.turns === "redeal" && isTooSoon ? "hold redeal" : scene.turns;
    }
    if (before && FIRST_OF_A_DOUBLE.includes(before) && this.last?.tap.on?.source === on.source) {
      if (scene.canBeChosen) return on.count === 1 ? "home" : "buried";
    }
    // The card that the first tap left under the finger was never aimed at.
    if (before === "play" || (before && scene.playsAtOnce)) return "nothing";
    if (chosen && chosen.source !== on.source) {
      if (scene.takesChosen) return scene.isDoubled ? "choose" : "send";
      return scene.canBeChosen ? "change mind" : "send";
    }
    if (chosen?.count === on.count) return "put back";
    if (!scene.canBeChosen) return "describe";
    return scene.playsAtOnce && on.count === 1 ? "play" : "choose";
  }
}
