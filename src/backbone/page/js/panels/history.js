/** Past games, to replay, review, resume or deal again. */

import { call } from "../api.js";
import { replay } from "../coach/replay.js";
import { review } from "../coach/review.js";
import { dealAgain, start } from "../dealing.js";
import { html, pill } from "../dom.js";
import { _, formatDate, ngettext, pgettext } from "../language.js";
import { report } from "../session.js";
import { duration } from "../words.js";
import { closePanel, faultLine, openPanel } from "./panel.js";

/** @import { PastGame } from "../types.js" */

export async function openHistory() {
  const { line, guarded } = faultLine();
  const list = html("div");
  const more = pill(_("Show more"), guarded(addPage));
  const listed = new Set(); // a game played elsewhere meanwhile pushes the others down a page
  let skip = 0;

  /** @param {PastGame} game */
  function entry(game) {
    const { id } = game;
    listed.add(id);
    const look = (/** @type {typeof replay} */ open) => () => {
      closePanel();
      open(id).catch(report);
    };
    const resume = () => start(() => call("resume", { id }));
    const actions = [
      pill(pgettext("button", "Replay"), look(replay)),
      pill(pgettext("button", "Review"), look(review)),
      pill(_("Resume"), guarded(resume)),
      pill(
        _("Deal again"),
        guarded(() => dealAgain(id)),
      ),
    ];
    const title = game.deal
      ? _("{game}, deal {deal}", { game: game.name, deal: game.deal })
      : game.name;
    const words = html(
      "div",
      {},
      html("b", {}, title),
      game.options_words && html("div", { class: "soft" }, game.options_words),
      html("div", { class: "soft" }, outcome(game)),
    );
    const group = html("div", { class: "row", role: "group", "aria-label": title }, ...actions);
    return html("div", { class: "past" }, words, group);
  }

  async function addPage() {
    const page = await call("history", { skip });
    list.append(...page.games.filter(({ id }) => !listed.has(id)).map(entry));
    more.hidden = !page.more;
    skip = page.next;
  }

  await addPage();
  const empty = !listed.size && html("p", {}, _("The games that you play will be here."));
  openPanel(_("History"), [line, empty, list, html("div", { class: "row" }, more)], { wide: true });
}

/** @param {PastGame} game */
function outcome(game) {
  return [
    game.half_played && _("Half played"),
    game.won ? _("Won") : _("Score {score}", { score: game.score }),
    ngettext("{count} move", "{count} moves", game.move_count),
    !game.imported && duration(game.seconds),
    game.used_undo && _("with undo"),
    game.help && _("with help"),
    game.imported && _("imported"),
    formatDate(game.updated_at),
  ]
    .filter(Boolean)
    .join(" · ");
}
