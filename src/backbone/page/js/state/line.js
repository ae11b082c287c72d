/** Looking at a line of moves. Nothing that is saved changes until the player takes over. */

import { report } from "./game.js";
import { clear, editLine, here, momentOf, returnTo } from "./state.js";

/** @import { Ask, Line, State, StepWith } from "../model.js" */

export const USUAL_PACE_MS = 900;

/** @param {Line} line */
export const startOf = ({ earliest = 0 }) => earliest;

/** @param {Line} line */
export const endOf = ({ own, moves }) => own + moves.length;

/**
 * A line that goes on from the position on show.
 * @type {(state: State, moves?: string[]) => Line}
 */
export function lineFromHere(state, moves = []) {
  const { id, revision, count, line } = here(state);
  const [own, seconds] = [count ?? 0, state.mode.line?.seconds ?? state.clock.seconds];
  const rest = { own, moves: [...line, ...moves], at: own + line.length };
  return { id, revision: revision ?? 0, seconds, ...rest };
}

/** @type {StepWith<number>} */
export function seek(state, wanted) {
  const { line } = state.mode;
  if (!line) return state;
  const at = Math.max(startOf(line), Math.min(wanted, endOf(line)));
  return editLine(state, { at, isPlaying: false });
}

/** @type {StepWith<number>} */
export const stepBy = (state, by) => seek(state, (state.mode.line?.at ?? 0) + by);

/** Fetch the position that the line is at, and play on by itself. Says whether that is awaited. */
export function followLine(/** @type {State} */ state, /** @type {Ask} */ ask) {
  const { line } = state.mode;
  if (!line) return false;
  const [moment, { at, pace = USUAL_PACE_MS }] = [momentOf(line), line];
  if (JSON.stringify(moment) !== JSON.stringify(state.sight?.moment)) {
    ask("look", moment, {
      done: (later, sight) => ({ ...clear(later), order: [], sight: { ...sight, moment, at } }),
      failed: (later, failure) => report(returnTo(later), failure),
    });
    return true;
  }
  if (line.isPlaying && at < endOf(line)) {
    ask.after(`play ${at} ${pace}`, pace, (later) => editLine(later, { at: at + 1 }));
  }
  return false;
}
