/** What the picker and the set-up panel say of a game. */

import { _, formatNumber, ngettext } from "../language.js";

/** @import { Entry } from "../types.js" */

/** Under the standard rules. @param {Entry} entry */
export function oddsWords({ odds }) {
  if (!odds) return "";
  const { won, unknown, deals } = odds.solver;
  const percent = Math.floor((100 * won) / deals);
  const share = formatNumber(percent / 100, { style: "percent" });
  const fair = _("The fair player won {won} of {deals}.", { ...odds.fair });
  if (unknown / deals > 0.01) {
    return [_("At least {share} of deals tried can be won.", { share }), fair].join(" ");
  }
  const winnable =
    percent === 99
      ? _("Over {share} of deals tried can be won.", { share })
      : _("{share} of deals tried can be won.", { share });
  return [winnable, fair].join(" ");
}

/** @param {Entry} entry */
export function halfPlayedWords({ half_played: game }) {
  if (!game) return "";
  return ngettext(
    "Half played: {game}, after {count} move.",
    "Half played: {game}, after {count} moves.",
    game.move_count,
    { game: game.name },
  );
}
