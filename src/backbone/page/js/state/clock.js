/** Time spent on the game. It runs from the first move, and only near this player's own input. */

/** @import { State } from "../model.js" */
/** @typedef {{game: string, seconds: number}} KeptClock */

const IDLE_MS = 60_000;

/** @type {(state: State) => boolean} */
export const isTicking = ({ table, mode, clock }) =>
  table.timed && table.state === "playing" && !mode.line && clock.since < clock.until;

/** @type {(state: State, now: number) => State} */
export function runClock(state, now) {
  const { seconds, since, until } = state.clock;
  const gained = isTicking(state) ? (Math.min(now, until) - since) / 1000 : 0;
  return { ...state, now, clock: { seconds: seconds + gained, since: now, until } };
}

/** @type {(state: State) => State} */
export const wakeClock = (state) => ({
  ...state,
  clock: { ...state.clock, until: state.now + IDLE_MS },
});

/** @type {(state: State) => KeptClock} */
export const clockToKeep = ({ table, clock }) => ({
  game: [table.id, table.revision, table.deal].join(),
  seconds: clock.seconds,
});

/** Only if the game still stands as it did. @type {(state: State, kept?: KeptClock) => State} */
export function resumeClock(state, kept) {
  if (kept?.game !== clockToKeep(state).game) return state;
  const seconds = Math.max(state.clock.seconds, kept.seconds);
  return { ...state, clock: { ...state.clock, seconds } };
}

/** Until the player's next input. @type {(state: State) => State} */
export const stopClock = (state) => ({ ...state, clock: { ...state.clock, until: 0 } });
