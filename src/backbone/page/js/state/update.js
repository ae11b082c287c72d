/** The one way in which the state changes: an event and a state give the next state. */

import { _ } from "../language.js";
import { DOUBLE_TAP_MS, LONGEST_DRUMMING_MS } from "../table/gestures.js";
import { mustWait, tapCards } from "./cards.js";
import { runClock } from "./clock.js";
import { report } from "./game.js";
import { describe } from "./screen.js";
import { announce, returnTo, say } from "./state.js";

/** @import { Event, Input, Need, Outcome, State, Touch } from "../model.js" */

const SAME_SPOT_PIXELS = { finger: 30, mouse: 8 };
const RETRIES = 2;

/**
 * @param {State} before
 * @param {Event} event
 * @param {number} now in milliseconds
 * @param {string} day
 * @returns {State}
 */
export function update(before, event, now, day) {
  let state = receive(runClock({ ...before, effects: [], day }, now), event, before);
  while (state.inputs.length && !describe(state).isBusy && !mustWait(state)) {
    const [input, ...inputs] = state.inputs;
    state = carryOut({ ...state, inputs }, input);
  }
  return tidy(state, before);
}

/** Close the dialog, or else the panel. It never waits. @type {(state: State) => State} */
export function close(state) {
  const { dialog, mode } = state;
  if (dialog) {
    const closed = describe(state).sheet?.closed ?? ((/** @type {State} */ same) => same);
    return closed({ ...state, dialog: null });
  }
  // Taps that are still waiting were aimed at what the mode showed, and not at the game.
  const next = returnTo(mode.line || describe(state).scene.move ? { ...state, inputs: [] } : state);
  return mode.line ? say(next, _("Back to your game.")) : next;
}

/** @type {(state: State, event: Event, before: State) => State} */
function receive(state, event, before) {
  if ("now" in event) return event.now(state);
  const { needs, controls } = describe(before);
  if ("need" in event) {
    const need = needs.get(event.need);
    return need ? finish(state, event.need, need, event) : state;
  }
  const isOnCards = "tap" in event || "isDrag" in event;
  if (!state.isOpen && !(isOnCards && state.table.piles)) return state;
  if ("step" in event) return { ...state, inputs: [...state.inputs, event] };
  const control = "tap" in event ? "table" : event.control;
  const { repeats, isInstant } = controls.get(control) ?? {};
  const { touch } = event;
  if (touch && state.lastPress && isSlip(state, control, touch, Boolean(repeats))) {
    return { ...state, lastPress: { ...state.lastPress, upAt: touch.upAt } };
  }
  const lastPress = touch ? { ...touch, control, acceptedAt: touch.upAt, now: state.now } : null;
  if (touch && control !== "table" && touch.downAt < state.shownAt[control]) return state;
  return isInstant
    ? carryOut({ ...state, lastPress }, event)
    : { ...state, lastPress, inputs: [...state.inputs, event] };
}

/**
 * Whether a press is only the second half of a double tap, which was aimed at what the first was.
 * @type {(state: State, control: string, touch: Touch, repeats: boolean) => boolean}
 */
function isSlip({ lastPress: last, shownAt, dialog }, control, { x, y, downAt, clicks }, repeats) {
  if (!last || downAt - last.upAt >= DOUBLE_TAP_MS) return false;
  if (downAt - last.acceptedAt > LONGEST_DRUMMING_MS) return false;
  const reach = clicks ? SAME_SPOT_PIXELS.mouse : SAME_SPOT_PIXELS.finger;
  if (Math.hypot(x - last.x, y - last.y) > reach) return false;
  if (control === last.control && !repeats) return clicks !== 1;
  if (control === `dialogs: ${dialog?.kind}`) return true; // the backdrop, where a dialog has shrunk
  return shownAt[control] >= last.now && (control !== last.control || control === "table");
}

/**
 * A press means what its control means when its turn comes.
 * @type {(state: State, input: Input) => State}
 */
function carryOut(state, input) {
  if ("step" in input) return input.step(state);
  if ("tap" in input) return tapCards(state, input.tap, state.inputs[0]);
  const { on } = describe(state).controls.get(input.control) ?? {};
  return on ? on(state, input.value) : state;
}

/** @type {(state: State, id: string, need: Omit<Need, "run"> & {key?: string}, outcome: Outcome) => State} */
function finish(state, id, { key, done, failed }, { result, failure }) {
  let next = { ...state, tasks: state.tasks.filter((task) => task.id !== id) };
  if (key) {
    const isPreparing = failure?.kind === "preparing";
    const tries = isPreparing ? 0 : (state.answers[key]?.tries ?? 0) + 1;
    const isFinal = !isPreparing && !(failure?.kind === "dropped" && tries <= RETRIES);
    next = { ...next, answers: { ...state.answers, [key]: { result, failure, tries, isFinal } } };
    if (!isFinal) return { ...next, isCoachPreparing: isPreparing };
  }
  if (!failure) return done?.(next, result) ?? next;
  if (failed) return failed(next, failure);
  // A request's other failures are told where its answer would have been.
  const isNews = failure.kind === "offline" || (failure.kind === "stale" && !state.tasks.length);
  return !key || isNews ? report(next, failure) : next;
}

/**
 * Drop the answers that are no longer needed, and note what has appeared.
 * @type {(state: State, before: State) => State}
 */
function tidy(state, before) {
  const [screen, earlier] = [describe(state), describe(before)];
  const answers = Object.entries(state.answers).filter(([key]) => screen.keys.has(key));
  const kept = screen.layout === earlier.layout ? before.shownAt : {};
  const shownAt = [...screen.controls].map(([id, { on }]) => [id, on && (kept[id] ?? state.now)]);
  return screen.speech
    .filter((text) => !earlier.speech.includes(text))
    .reduce(announce, {
      ...state,
      answers: Object.fromEntries(answers),
      shownAt: Object.fromEntries(shownAt.filter(([, at]) => at)),
    });
}
