/** The hint, the outlook and the rescue. */

import { fill, html } from "../dom.js";
import { announce, say } from "../messages.js";
import { adopt, table } from "../session.js";
import { settings } from "../settings.js";
import { choose } from "../table/hand.js";
import { markMove } from "../table/marks.js";
import { counted } from "../words.js";
import { ask, PREPARING } from "./ask.js";

/** @type {Record<string, string>} */
const OUTLOOKS = {
  winnable: "✓ Still winnable",
  unwinnable: "✕ No longer winnable",
  unknown: "? Not known",
};

export const outlook = html("div", { id: "outlook", class: "fact" });
let lastSpoken = "";

export async function hint() {
  if (table.state === "won") return say("The game is won.");
  const answer = await ask("hint");
  if (!answer) return;
  choose(null);
  if (!answer.move) return say("The fair player, who sees no hidden card, finds no way forward.");
  markMove(answer.move);
  say(`Hint (no peeking): ${answer.action}. ${answer.reason}`);
}

/**
 * @param {string} verdict
 * @param {string} text
 */
function showOutlook(verdict, text) {
  outlook.dataset.verdict = verdict;
  fill(outlook, html("small", {}, "Seeing every card "), text);
}

/** @param {() => void} changed */
export async function refreshOutlook(changed) {
  outlook.hidden = !settings.outlook;
  showOutlook("pending", "… Looking");
  changed();
  if (!settings.outlook) return;
  const answer = await ask("outlook", table, (why) => {
    showOutlook("pending", why === PREPARING ? "… Coach getting ready" : "Coach not available");
    if (why !== PREPARING) say(why);
  });
  if (!answer) return;
  showOutlook(answer.verdict, table.state === "won" ? "✓ Won" : OUTLOOKS[answer.verdict]);
  if (answer.verdict !== lastSpoken) announce(`Outlook: ${OUTLOOKS[answer.verdict].slice(2)}.`);
  lastSpoken = answer.verdict;
  changed();
}

export async function rescue() {
  say("Looking, with every card known, for the last winnable position…");
  const answer = await ask("rescue");
  if (!answer) return;
  adopt(answer);
  if (answer.undone) {
    say(`Went back ${counted(answer.undone, "move")}, to the last position known to be winnable.`);
  } else if (answer.verdict === "winnable") {
    say("No rescue is needed: this position can still be won.");
  } else {
    say(
      answer.never_winnable ? "This deal could never be won." : "No winnable position was found.",
    );
  }
}
