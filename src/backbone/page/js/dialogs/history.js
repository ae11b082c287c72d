/** Past games, to replay, review, resume or deal again. */

import { _, formatDate, ngettext, pgettext } from "../language.js";
import { replay } from "../modes/replay.js";
import { openReport } from "../modes/report.js";
import { review } from "../modes/review.js";
import { openGame } from "../state/dealing.js";
import { editDialog, openDialog, request } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { duration, gameTitle } from "../words.js";

/** @import { Sheet, State, Step, Tag } from "../model.js" */
/** @import { History, PastGame } from "../types.js" */

/** @type {Step} */
export const openHistory = (state) =>
  request(state, "history", {}, (later, page) =>
    openDialog(later, { kind: "history", show, ...page }),
  );

/** @type {(state: State, own: History) => Sheet} */
function show(_state, { games, more, next: skip }) {
  /** @type {Step} */
  const showMore = (state) =>
    request(state, "history", { skip }, (later, page) => {
      // A game played elsewhere meanwhile pushes the others down a page.
      const added = page.games.filter(({ id }) => !games.some((game) => game.id === id));
      return editDialog(later, { ...page, games: [...games, ...added] });
    });
  const list = games.length
    ? games.map(pastGame)
    : h("p", _("The games that you play will be here."));
  return {
    title: _("History"),
    body: [h("div", list), more && row(button(_("Show more"), showMore))],
    isWide: true,
  };
}

/** @type {(game: PastGame) => Tag} */
export function pastGame(game) {
  const [{ id }, title] = [game, gameTitle(game)];
  const facts = [
    game.guided && _("Guided game"),
    game.half_played && _("Half played"),
    game.other_line ? _("played differently on another device") : !game.counts && _("not counted"),
    game.won ? _("Won") : _("Score {score}", { score: game.score }),
    game.accuracy !== null && _("accuracy {accuracy}", { accuracy: game.accuracy }),
    ngettext("{count} move", "{count} moves", game.move_count),
    !game.imported && duration(game.seconds),
    game.used_undo && _("with undo"),
    game.help && _("with help"),
    game.imported && _("imported"),
    formatDate(game.updated_at),
  ];
  return h(
    "div.item.past",
    { "data-sign": game.won ? "★" : game.half_played ? "…" : "–" },
    h(
      "div",
      h("b", title),
      game.options_words && h("span.soft", game.options_words),
      h("span.soft", facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div.row",
      { role: "group", "aria-label": title },
      button(pgettext("button", "Replay"), (state) => replay(state, id)),
      button(_("Report"), (state) => openReport(state, id)),
      // A win's review is its report.
      !game.won && button(pgettext("button", "Review"), (state) => review(state, id)),
      button(_("Resume"), (state) => openGame(state, "resume", { id })),
      button(_("Deal again"), (state) => openGame(state, "deal_again", { id })),
    ),
  );
}
