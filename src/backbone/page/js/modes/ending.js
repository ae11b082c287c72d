/** The end of a game: it is won, or only pointless moves remain. Its report follows by itself. */

import { openCalendar, starWon } from "../dialogs/calendar.js";
import { sideBySide } from "../dialogs/duel.js";
import { shareButton } from "../dialogs/friends.js";
import { _, formatNumber, pgettext } from "../language.js";
import { newDeal, restart } from "../state/dealing.js";
import { undo } from "../state/game.js";
import { reportFor } from "../state/reports.js";
import { enter } from "../state/state.js";
import { cardPicture } from "../table/cards.js";
import { button, definitions, h, row } from "../view/parts.js";
import {
  accuracyDial,
  helpNote,
  keyChoices,
  mostHelpfulRule,
  reportSpeech,
  scoreBars,
} from "../view/report.js";
import { duration, sentences } from "../words.js";
import { goBackToWinnable, reviewShown } from "./coach.js";
import { openReport } from "./report.js";

/** @import { Ask, Scene, State, Step } from "../model.js" */
/** @import { Table } from "../types.js" */

const FAN = ["JC", "QD", "KS", "AH"];

/** @type {(state: State) => State} */
export const showEnding = (state) => enter(state, { kind: "ending", show });

/** @type {(table: Table) => string[]} A heading and a note. */
function outcome({ state, score, card_count: total, imported, helped }) {
  if (state !== "won") {
    const note = _("{score} of {total} cards reached the foundations.", { score, total });
    return [_("No useful moves remain"), note];
  }
  if (imported) return [_("A won game"), _("This game was imported.")];
  return [_("You won!"), helped ? _("You had help.") : _("All by yourself.")];
}

/** @type {(state: State, mode: {}, ask: Ask) => Scene} */
function show(state, _mode, ask) {
  const { table, settings } = state;
  const { id, revision, round, rounds } = table;
  const [isWon, [heading, note]] = [table.state === "won", outcome(table)];
  const { report, delay } = reportFor({ id, revision }, ask);
  /** @type {(count?: number) => Step} */
  const open = (count) => (later) => openReport(later, id, count);
  const banner = h(
    "div.outcome.whole",
    { class: isWon && "won" },
    isWon &&
      h(
        "div.fan",
        FAN.map((face) => cardPicture(face)),
      ),
    h("div", h("h3", heading), isWon && [h("p", note), starWon(state, ask)]),
  );
  const figures = definitions("tally", [
    [_("Moves"), formatNumber(table.move_count)],
    settings.clock && !table.imported && [_("Time"), duration(table.seconds)],
    [_("Round"), _("{round} of {rounds}", { round, rounds })],
  ]);
  const body = h(
    "div.report",
    { id: "ending" },
    banner,
    h("div.whole", sideBySide(state, ask)),
    h(
      "div",
      accuracyDial(report, delay),
      scoreBars(table.score, report?.coach_score, table.card_count),
      figures,
      helpNote(isWon),
    ),
    h("div", report && [mostHelpfulRule(report), keyChoices(report, open)]),
  );
  const review = isWon ? open(report?.key_choices[0]?.count) : reviewShown;
  return {
    panel: {
      title: table.name,
      body: [body],
      foot: [
        !isWon &&
          row(
            button(_("Undo"), undo, "in-toolbar"),
            button(_("Back to where I could win"), goBackToWinnable, "long"),
          ),
        row(
          button(_("New deal"), newDeal, "primary"),
          shareButton(state, ask),
          button(pgettext("button", "Review"), review),
          isWon && table.level === "daily"
            ? button(_("Calendar"), (later) => openCalendar(later, table.game))
            : button(_("Same deal"), restart),
        ),
      ],
    },
    speech: reportSpeech(report) || sentences(heading, note),
  };
}
