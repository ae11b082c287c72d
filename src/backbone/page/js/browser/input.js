/** Turning the browser's events into the page's. Every one goes to the one `dispatch`. */

import { wakeClock } from "../state/clock.js";
import { keyEvent } from "../state/keys.js";
import { setHidden } from "../state/sync.js";
import { close } from "../state/update.js";

/** @import { App } from "../app.js" */
/** @import { State, Touch } from "../model.js" */

const FIELDS = "input, select, textarea";
const SAME_SPOT_PIXELS = 30;

/** @param {Event} event */
const targetOf = ({ target }) => /** @type {HTMLElement} */ (target);

/** @param {Event} event */
const controlOf = (event) =>
  /** @type {HTMLElement | null} */ (targetOf(event).closest("[data-control]"));

/** @param {State} state */
const noteTouch = (state) => wakeClock({ ...state, touches: state.touches + 1 });

/**
 * @param {App} app
 * @returns {() => Touch | undefined} gives the press that has just ended
 */
export function listenToControls(app) {
  /** @type {Touch | undefined} */
  let touch;
  /** @type {{control: HTMLElement | null, isSecondFinger: boolean, hasClicked?: boolean}} */
  let down = { control: null, isSecondFinger: false };
  /** @type {<Name extends keyof DocumentEventMap>(name: Name, listener: (event: DocumentEventMap[Name]) => void) => void} */
  const on = (name, listener) => document.addEventListener(name, listener, true);
  /** @type {(element: HTMLElement, value?: unknown, how?: Touch) => void} */
  const press = ({ dataset: { control = "" } }, value, how) =>
    app.dispatch({ control, value, touch: how });

  on("pointerdown", (event) => {
    const { x, y, timeStamp, pointerType, isPrimary } = event;
    touch = { x, y, downAt: timeStamp, upAt: timeStamp, clicks: pointerType === "mouse" ? 1 : 0 };
    down = { control: controlOf(event), isSecondFinger: !isPrimary };
    app.dispatch({ now: noteTouch });
  });
  on("mousedown", ({ detail }) => {
    if (touch?.clicks) touch.clicks = detail || 1;
  });
  on("pointerup", ({ x, y, timeStamp, isPrimary }) => {
    if (!touch) return;
    touch.upAt = timeStamp;
    // A browser makes no click of a tap while another finger is down.
    const isTap = !isPrimary && Math.hypot(x - touch.x, y - touch.y) < SAME_SPOT_PIXELS;
    if (!down.isSecondFinger || !isTap || !down.control?.matches("button")) return;
    down.hasClicked = true;
    press(down.control, null, touch);
  });
  on("click", (event) => {
    const control = controlOf(event);
    // A click on a label or a field is followed by that field's own event.
    if (!control || targetOf(event).closest(`${FIELDS}, label`)) return;
    if (control.matches("dialog") && control !== event.target) return;
    // Keys and screen readers click without a pointer. A tap belongs to what it began on.
    if (!event.detail) press(control);
    else if (control === down.control && !down.hasClicked) press(control, null, touch);
  });
  on("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.type === "checkbox" || field.type === "radio") press(field, field.checked, touch);
    else if (field.type === "range" && field === down.control) press(field, field.value, touch);
    else if (field.type !== "file") press(field, field.value);
    else if (field.files?.[0]) {
      press(field, field.files[0]);
      field.value = ""; // or the same file, once corrected, could not be chosen again
    }
  });
  on("keydown", (event) => {
    const target = targetOf(event);
    touch = undefined;
    app.dispatch({ now: wakeClock });
    if (event.key === "Enter" && target.matches("input[type=text]")) {
      target.parentElement?.querySelector("button")?.click();
    }
    // A key that is held down presses a button once, unless that only steps to and fro.
    const isStepping = target.matches("#tool-undo, #tool-redo, .playback :is(.left, .right)");
    const isPress = (event.key === "Enter" || event.key === " ") && target.matches("button");
    if (event.repeat && isPress && !isStepping) return event.preventDefault();
    const isOwn = event.key.startsWith("Arrow")
      ? target.matches(FIELDS) || (target.matches(".body") && /Up|Down/.test(event.key))
      : target.matches("select") && event.key !== "Escape";
    const focused = () => {
      const { pile, day } = /** @type {HTMLElement} */ (document.activeElement).dataset;
      return pile ?? day;
    };
    const found = !isOwn && keyEvent(app.state, event, focused);
    if (!found) return;
    event.preventDefault();
    app.dispatch(found);
  });
  // Android's Back comes to an open dialog in this way, and a browser may insist on closing it.
  on("close", () => app.state.dialog && app.dispatch({ now: close }));
  on("visibilitychange", () => app.dispatch({ now: (state) => setHidden(state, document.hidden) }));
  return () => touch;
}
