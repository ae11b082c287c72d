/** The end of a game: it is won, or only pointless moves remain. */

import { openCalendar } from "../dialogs/calendar.js";
import { _, formatNumber, pgettext } from "../language.js";
import { newDeal, restart } from "../state/dealing.js";
import { undo } from "../state/game.js";
import { enter } from "../state/state.js";
import { cardPicture } from "../table/cards.js";
import { button, definitions, h, meter, row } from "../view/parts.js";
import { duration, sentences } from "../words.js";
import { goBackToWinnable, reviewShown } from "./coach.js";

/** @import { Scene, State } from "../model.js" */

/** @type {(state: State) => State} */
export const showEnding = (state) => enter(state, { kind: "ending", show });

/** @type {(state: State) => Scene} */
function show({ table, settings }) {
  const { score, card_count: total, imported, round, rounds } = table;
  const isWon = table.state === "won";
  const heading = !isWon ? _("No useful moves remain") : imported ? _("A won game") : _("You won!");
  const note = !isWon
    ? _("{score} of {total} cards reached the foundations.", { score, total })
    : imported
      ? _("This game was imported.")
      : table.helped
        ? _("You had help.")
        : _("All by yourself.");
  const emblem = isWon
    ? h(
        "div.fan",
        ["JC", "QD", "KS", "AH"].map((face) => cardPicture(face)),
      )
    : meter(score, total, _("Score"));
  const figures = definitions("tally", [
    [_("Moves"), formatNumber(table.move_count)],
    settings.clock && !imported && [_("Time"), duration(table.seconds)],
    [_("Round"), _("{round} of {rounds}", { round, rounds })],
  ]);
  const isDaily = table.level === "daily";
  return {
    panel: {
      title: table.name,
      body: [h("div", { id: "ending" }, emblem, h("h3", heading), h("p", note), figures)],
      foot: [
        !isWon &&
          row(button(_("Undo"), undo), button(_("Back to where I could win"), goBackToWinnable)),
        row(
          button(_("New deal"), newDeal, "primary"),
          button(pgettext("button", "Review"), reviewShown),
          isWon && isDaily
            ? button(_("Calendar"), (later) => openCalendar(later, table.game))
            : button(_("Same deal"), restart),
        ),
      ],
    },
    speech: sentences(heading, note),
  };
}
