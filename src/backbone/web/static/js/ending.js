/** The notice for a game that is won, or in which only pointless moves remain. */

import { byId, fill, html, pill } from "./dom.js";
import { announce } from "./messages.js";
import { table } from "./session.js";
import { settings } from "./settings.js";
import { isReplaying } from "./transport.js";
import { counted, duration } from "./words.js";

const notice = byId("ending");
let dismissedIn = 0;

/** @param {Record<"undo" | "restart" | "newDeal" | "review" | "rescue", () => unknown>} run */
export function showEnding(run) {
  if (table.state === "playing") dismissedIn = 0;
  const wasHidden = notice.hidden;
  notice.hidden = table.state === "playing" || isReplaying() || dismissedIn === table.id;
  if (notice.hidden) return notice.replaceChildren();

  function dismiss() {
    dismissedIn = table.id;
    notice.hidden = true;
  }
  const isWon = table.state === "won";
  const time = settings.clock ? ` in ${duration(table.seconds)}` : "";
  const heading = isWon ? "You won!" : "No useful moves remain";
  const detail = isWon
    ? `${table.name}: ${counted(table.move_count, "move")}${time}${table.helped ? ", with help" : ""}.`
    : `${table.score} of ${table.card_count} cards reached the foundations.`;
  const offers = [
    !isWon && pill("Undo", run.undo),
    !isWon && pill("Rescue", run.rescue),
    pill("Review", run.review),
    pill("Same deal", run.restart),
    pill("New deal", run.newDeal, true),
    pill("Close", dismiss),
  ];
  fill(
    notice,
    html("h2", {}, heading),
    html("p", {}, detail),
    html("div", { class: "row" }, ...offers),
  );
  if (wasHidden) announce(`${heading} ${detail}`);
}
