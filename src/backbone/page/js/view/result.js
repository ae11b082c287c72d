/** A game's result in words, and two results side by side. Neither names a card. */

import { _, formatDay, formatNumber, pgettext } from "../language.js";
import { duration } from "../words.js";
import { h } from "./parts.js";

/** @import { Tag } from "../model.js" */
/** @import { Duel, Result, SharedGame } from "../types.js" */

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

/** Like "Braid, 30 Dec". @param {SharedGame} shared */
export const dealTitle = ({ name: game, deal, day }) =>
  day
    ? `${game}, ${formatDay(day, { day: "numeric", month: "short" })}`
    : _("{game}, deal {deal}", { game, deal });

/** @param {SharedGame} shared */
export const shareLine = (shared) =>
  `${dealTitle(shared)}${shared.result.won ? "" : ":"} ${resultLine(shared.result)}`;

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

/** @param {Duel} duel */
export function verdictWords({ leader, results: [, friend] }) {
  const parts = { name: nameOf(friend) };
  return {
    player: _("You did better than {name}.", { name: friend.player || _("your friend") }),
    friend: _("{name} did better.", parts),
    neither: _("You are level."),
  }[leader];
}

/** What put one of them ahead. @param {Duel} duel */
export function reasonWords({ leader, decided_by: figure, results: [, friend] }) {
  if (leader === "neither") return "";
  const parts = { name: nameOf(friend) };
  /** @type {Record<string, string[]>} */
  const words = {
    score: [_("You got more cards home."), _("{name} got more cards home.", parts)],
    helped: [_("You did it without help."), _("{name} did it without help.", parts)],
    round: [_("You won in an earlier round."), _("{name} won in an earlier round.", parts)],
    seconds: [_("You were quicker."), _("{name} was quicker.", parts)],
  };
  return words[figure][leader === "player" ? 0 : 1];
}

/** @type {(duel: Duel) => Tag} */
export function resultTable({ results, leader, decided_by: decider }) {
  const [own, theirs] = results.map(figuresOf);
  const rows = Object.entries(own).map(([figure, [label, value]]) => {
    /** @type {(text: string, side: string) => Tag} */
    const cell = (text, side) =>
      h("td", figure === decider && leader === side ? h("mark", text) : text);
    const [, other] = theirs[/** @type {"score"} */ (figure)];
    return h("tr", h("th", { scope: "row" }, label), cell(value, "player"), cell(other, "friend"));
  });
  const head = h(
    "tr",
    h("td"),
    h("th.own", { scope: "col" }, _("You")),
    h("th.theirs", { scope: "col" }, nameOf(results[1])),
  );
  return h("table.duel", h("thead", head), h("tbody", rows));
}
