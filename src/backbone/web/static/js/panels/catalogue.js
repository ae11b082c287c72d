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
  const share = Math.floor((100 * won) / deals);
  const bound = unknown / deals > 0.01 ? "At least " : share === 99 ? "Over " : "";
  const [wins, games] = [odds.fair.won, odds.fair.deals].map((count) => count.toLocaleString("en"));
  return `${bound}${share}% of deals tried can be won. The fair player won ${wins} of ${games}.`;
}
