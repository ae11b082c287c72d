/** Stepping through a stored game. */

import { call } from "../api.js";
import { _, ngettext } from "../language.js";
import { startLooking } from "../looking.js";
import { makeChart } from "./chart.js";

/** @import { Caption } from "../looking.js" */
/** @import { Sight } from "../types.js" */

/**
 * A position goes by the number of the move that was made in it.
 * @param {number} at
 * @param {number} last
 * @param {Sight} sight
 * @returns {Caption}
 */
export function replayCaption(at, last, { next: [played] }) {
  if (!played) {
    return { words: ngettext("The end, after {count} move.", "The end, after {count} moves.", at) };
  }
  const parts = { number: at + 1, last, action: played.action };
  return { words: _("Move {number} of {last}: {action}", parts), marks: { move: played.move } };
}

/** @param {number} id */
export async function replay(id) {
  const { revision, scores, seconds } = await call("timeline", { id });
  const [own, best] = [scores.length - 1, Math.max(1, ...scores)];
  const { element: chart, draw } = makeChart(own);
  draw({ name: _("Score"), heights: scores.map((score) => score / best) });
  /** @type {(at: number, sight: Sight) => Caption} */
  const caption = (at, sight) => replayCaption(at, own, sight);
  await startLooking({ id, revision, own, moves: [], seconds, heading: null, chart, caption }, 0);
}
