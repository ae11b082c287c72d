/** Saving the clock, and noticing changes made elsewhere or a server that goes and comes back. */

import { isTicking, stopClock } from "./clock.js";
import { catchUp, report } from "./game.js";

/** @import { Ask, State, Step, StepWith } from "../model.js" */
/** @import { News } from "../types.js" */

const WATCH_MS = 4000;
const RECONNECT_MS = 1000;

/** @type {(state: State) => State} */
const checkIn = (state) => ({ ...state, checkIn: state.clock.seconds });

/** @type {StepWith<boolean>} */
export const setHidden = (state, isHidden) => checkIn(stopClock({ ...state, isHidden }));

/** @type {(state: State, ask: Ask) => void} */
export function keepInTouch(state, ask) {
  const { table, clock, isOffline, checkIn: seconds } = state;
  if (isTicking(state) && state.settings.clock) {
    ask.after(`tick ${Math.floor(clock.seconds)}`, 1010 - (clock.seconds % 1) * 1000, (it) => it);
  }
  if (state.tasks.length) return;
  if (seconds !== null) {
    ask("check_in", { id: table.id, seconds }, { done: hear, failed: miss });
  } else if (!state.isHidden) {
    ask.after(`check in ${isOffline}`, isOffline ? RECONNECT_MS : WATCH_MS, checkIn);
  }
}

/** @type {Step} */
const miss = (state, failure) => report({ ...state, checkIn: null }, failure);

/** @type {StepWith<News>} */
function hear(state, { revision, settings: stored }) {
  const isSame = JSON.stringify(stored) === JSON.stringify(state.settings);
  const settings = isSame ? state.settings : stored;
  const kept = Object.entries(state.answers).filter(([, it]) => it.failure?.kind !== "offline");
  const answers = Object.fromEntries(kept);
  const next = { ...state, settings, answers, checkIn: null, isOffline: false };
  return revision === state.table.revision || state.mode.line ? next : catchUp(stopClock(next));
}
