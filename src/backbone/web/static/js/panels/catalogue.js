/** The list of games, fetched once. */

import { get } from "../api.js";

/** @import { Variant } from "../types.js" */

/** @type {Variant[] | undefined} */
let games;

export async function catalogue() {
  games ??= /** @type {Variant[]} */ ((await get("catalogue")).games);
  return games;
}

/** @param {Variant} variant */
export function oddsWords({ odds }) {
  if (!odds) return "";
  const { won, unknown, deals } = odds.solver;
  const percent = (/** @type {number} */ rate) => `${Math.round(rate * 100)}%`;
  const found = won < deals && won / deals >= 0.995 ? "Over 99%" : percent(won / deals);
  const share = unknown / deals > 0.01 ? `At least ${found}` : found;
  return `${share} of deals tried can be won. The fair player wins ${percent(odds.fair.rate)}.`;
}
