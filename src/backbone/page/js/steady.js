/**
 * Forgiving unsteady hands, everywhere on the page: a tap never reaches what appeared under the
 * finger a moment ago, a double tap doesn't flip a switch back, and a resting thumb is no obstacle.
 */

const SWITCHES = "button[aria-pressed], [data-switch], label, summary, [type=checkbox]";
const CONTROLS = `${SWITCHES}, #table, button, input, select, textarea, dialog, #ending`;
const SAME_SPOT_PIXELS = 30;
const APPEARED_MS = 900;
const DOUBLE_TAP_MS = 600;
const LONGEST_DRUMMING_MS = 2500; // after this, taps that keep coming must be meant

/** The last press that got through, and when the finger last lifted. */
let last = { x: 0, y: 0, control: /** @type {Element | null} */ (null), at: 0, liftedAt: 0 };
let [isIgnored, isRepeat, isLoneFinger] = [false, false, true];

/** @param {EventTarget | null} target */
function controlOf(target) {
  const element = target instanceof Element ? target : null;
  return element?.closest("#table") ?? element?.closest(CONTROLS) ?? null;
}

/** @param {{x: number, y: number}} point */
function isNear({ x, y }) {
  return Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PIXELS;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function press(event) {
  const gap = isNear(event) ? event.timeStamp - last.liftedAt : Infinity;
  const control = controlOf(event.target);
  isIgnored =
    gap < APPEARED_MS &&
    control !== last.control &&
    event.timeStamp - last.at < LONGEST_DRUMMING_MS &&
    controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  if (isIgnored) return swallow(event);
  isRepeat = event.pointerType !== "mouse" && gap < DOUBLE_TAP_MS && control === last.control;
  isLoneFinger = event.isPrimary;
  last = { x: event.x, y: event.y, control, at: event.timeStamp, liftedAt: 0 };
}

/** @param {PointerEvent} event */
function lift(event) {
  last.liftedAt = event.timeStamp;
  if (isIgnored) return;
  // A browser makes no click of a tap while another finger is down.
  if (!isLoneFinger && !event.isPrimary && isNear(event) && last.control?.matches("button")) {
    /** @type {HTMLElement} */ (last.control).click();
    isIgnored = true;
  }
}

/** @param {MouseEvent} event */
function click(event) {
  if (!event.detail) return; // a key, or a screen reader
  const control = controlOf(event.target);
  const isSwitch = control?.matches(SWITCHES) && !control.querySelector("select");
  // What the press opened or closed may have put something else under the lifting finger.
  const hasChanged = isNear(event) && last.control?.id === "table" && control !== last.control;
  if (isIgnored || hasChanged || (isSwitch && (isRepeat || event.detail > 1))) swallow(event);
}

export function steadyTaps() {
  document.addEventListener("pointerdown", press, true);
  document.addEventListener("pointerup", lift, true);
  document.addEventListener("click", click, true);
  // This is what would open a list, or move the focus.
  document.addEventListener("mousedown", (event) => isIgnored && swallow(event), true);
}
