/** A game's result in words, and two results side by side. Neither names a card. */

import { _, formatNumber, pgettext } from "../language.js";
import { duration } from "../words.js";

/** @import { Result } from "../types.js" */

/** @param {Result} friend */
export const nameOf = (friend) => friend.player || _("Your friend");

/** Like "★ round 2, no help, 12:15". @param {Result} result */
export function resultLine({ won, round, score, card_count: total, helped, seconds }) {
  const reached = won
    ? _("★ round {round}", { round })
    : _("{score} of {total} cards", { score, total });
  const parts = [reached, helped ? _("with help") : _("no help"), seconds && duration(seconds)];
  return parts.filter(Boolean).join(", ");
}

/** Each figure's label and value, by the name that `Duel.decided_by` uses. @param {Result} result */
export function figuresOf(result) {
  const { won, score, card_count: total, seconds } = result;
  /** @param {boolean} was */
  const used = (was) => (was ? pgettext("was used", "Yes") : pgettext("was used", "No"));
  return {
    score: [_("Score"), won ? _("★ Won") : _("{score} of {total}", { score, total })],
    helped: [pgettext("was used", "Help"), used(result.helped)],
    round: [_("Round"), formatNumber(result.round)],
    seconds: [_("Time"), seconds ? duration(seconds) : "–"],
    moves: [_("Moves"), formatNumber(result.move_count)],
    undo: [pgettext("was used", "Undo"), used(result.used_undo)],
  };
}
