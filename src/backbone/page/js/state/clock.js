/** Time spent on the game. It runs from the first move, and only near this player's own input. */

/** @import { State } from "../model.js" */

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

/** Until the player's next input. @type {(state: State) => State} */
export const stopClock = (state) => ({ ...state, clock: { ...state.clock, until: 0 } });
