/** Results for each game. */

import { _, formatNumber, pgettext } from "../language.js";
import { openDialog, request } from "../state/state.js";
import { definitions, h } from "../view/parts.js";
import { duration, sentences } from "../words.js";

/** @import { Sheet, State, Step } from "../model.js" */
/** @import { Standing } from "../types.js" */

/** @type {Record<string, number>} */
const BAR_HEIGHTS = { W: 20, H: 11, L: 2 };

/** @type {Step} */
export const openStatistics = (state) =>
  request(state, "statistics", {}, (later, standings) =>
    openDialog(later, { kind: "statistics", show, standings }),
  );

/** @type {(state: State, own: {standings: Standing[]}) => Sheet} */
function show(_state, { standings }) {
  const title = _("Statistics");
  if (!standings.length) return { title, body: [h("p", _("Your results will be here."))] };
  const key = sentences(
    _(
      "In the chart a tall bar is an unaided win, a short bar a win with help, and a dash a game not won.",
    ),
    _("Help is anything that the coach has told you of the same cards, or imported moves."),
    _("The best time and fewest moves count unaided wins."),
    _("A game that you leave ends your streak only when you move a card in another deal of it."),
  );
  return { title, body: [standings.map(standing), h("p.soft", key)], isWide: true };
}

/** @param {Standing} standing */
function standing({ name, options_words: changes, figures: its }) {
  const share = formatNumber(its.won / its.played, { style: "percent" });
  return h(
    "section.standing",
    h("div.item", h("h3", name, changes && h("span.soft", changes)), chart(its.recent)),
    definitions("tally", [
      [pgettext("statistics", "Played"), formatNumber(its.played)],
      [pgettext("statistics", "Won"), `${formatNumber(its.won)}\u00a0(${share})`],
      [_("Unaided"), formatNumber(its.won_unaided)],
      [_("With help"), formatNumber(its.won_with_help)],
      [_("With undo"), formatNumber(its.won_with_undo)],
      [_("Streak"), formatNumber(its.streak)],
      [_("Best streak"), formatNumber(its.best_streak)],
      [_("Best time"), its.best_seconds === null ? "–" : duration(its.best_seconds)],
      [_("Fewest moves"), its.fewest_moves === null ? "–" : formatNumber(its.fewest_moves)],
    ]),
  );
}

/** @param {string} recent */
function chart(recent) {
  const bars = [...recent].map((mark, x) => {
    const height = BAR_HEIGHTS[mark];
    return h("rect", { class: mark === "L" && "lost", x, y: 20 - height, width: 0.75, height });
  });
  const counts = { won: recent.replaceAll("L", "").length, played: recent.length };
  const attributes = {
    viewBox: `0 0 ${Math.max(16, recent.length)} 20`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": _("Won {won} of the last {played}", counts),
  };
  return h("svg.recent", attributes, bars);
}
