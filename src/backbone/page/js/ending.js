/** The notice for a game that is won, or in which only pointless moves remain. */

import { byId, fill, html, pill } from "./dom.js";
import { _, ngettext, pgettext } from "./language.js";
import { isLooking } from "./looking.js";
import { announce } from "./messages.js";
import { isPanelOpen } from "./panels/panel.js";
import { table } from "./session.js";
import { settings } from "./settings.js";
import { centre } from "./table/marks.js";
import { felt } from "./table/table.js";
import { duration } from "./words.js";

/** @import { Table } from "./types.js" */

const notice = byId("ending");
let dismissedIn = 0;
/** @type {Table | null} */
let shownFor = null;

/** Says whether it was showing. */
export function dismissEnding() {
  if (notice.hidden) return false;
  dismissedIn = table.id;
  hide();
  return true;
}

function hide() {
  notice.hidden = true;
  notice.replaceChildren();
  shownFor = null;
}

function winWords() {
  const [count, parts] = [table.move_count, { game: table.name, time: duration(table.seconds) }];
  const isTimed = settings.clock && !table.imported;
  return [
    isTimed
      ? ngettext(
          "{game}: {count} move in {time}.",
          "{game}: {count} moves in {time}.",
          count,
          parts,
        )
      : ngettext("{game}: {count} move.", "{game}: {count} moves.", count, parts),
    table.imported ? _("This game was imported.") : table.helped && _("You had help."),
  ];
}

/** @param {Record<"undo" | "restart" | "newDeal" | "review" | "rescue", () => unknown>} run */
export function showEnding(run) {
  if (table.state === "playing") dismissedIn = 0;
  if (table.state === "playing" || isLooking() || dismissedIn === table.id) return hide();
  if (shownFor === table) return;
  const isWon = table.state === "won";
  const won = table.imported ? _("A won game") : _("You won!");
  const heading = isWon ? won : _("No useful moves remain");
  const parts = { score: table.score, total: table.card_count };
  const detail = (
    isWon ? winWords() : [_("{score} of {total} cards reached the foundations.", parts)]
  )
    .filter(Boolean)
    .join(" ");
  const offers = [
    !isWon && pill(_("Undo"), run.undo),
    !isWon && pill(_("Rescue"), run.rescue),
    pill(pgettext("button", "Review"), run.review),
    pill(_("Same deal"), run.restart),
    pill(_("New deal"), run.newDeal, true),
    pill(_("Close"), dismissEnding),
  ];
  fill(
    notice,
    html("h2", {}, heading),
    html("p", {}, detail),
    html("div", { class: "row" }, ...offers),
  );
  // A game is usually lost by a tap on the stock, and another may be on its way.
  notice.classList.toggle("high", !isWon && centre(table.piles[0].name).y > felt.clientHeight / 2);
  shownFor = table;
  if (!notice.hidden) return;
  notice.hidden = false;
  announce(`${heading} ${detail}`);
  // The notice itself, so that one more Enter presses none of its buttons.
  if (!isPanelOpen()) notice.focus();
}
