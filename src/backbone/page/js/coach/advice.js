/** The outlook: whether the position on show can still be won. */

import { fill, html } from "../dom.js";
import { _ } from "../language.js";
import { here } from "../looking.js";
import { announce, say } from "../messages.js";
import { settings } from "../settings.js";
import { shown } from "../table/table.js";
import { ask } from "./ask.js";

export const outlook = html("div", { id: "outlook", class: "fact" });
/** Whether the outlook says that the game is lost, and an earlier position may not be. */
export let isRescueWorthTrying = false;
let lastSpoken = "";

/** Says so, if the position on show is won. */
export function isWonAlready() {
  if (shown.score === shown.card_count) say(_("The game is won."));
  return shown.score === shown.card_count;
}

/**
 * @param {string} verdict
 * @param {string} sign
 * @param {string} words
 */
function showOutlook(verdict, sign, words) {
  outlook.dataset.verdict = verdict;
  fill(outlook, html("small", {}, _("Seeing every card"), " "), `${sign} ${words}`);
}

/** @param {() => void} changed */
export async function refreshOutlook(changed) {
  outlook.hidden = !settings.outlook;
  document.body.toggleAttribute("data-outlook", settings.outlook);
  isRescueWorthTrying = false;
  showOutlook("pending", "…", _("Looking"));
  changed();
  if (!settings.outlook) return;
  const answer = await ask(
    "outlook",
    { ...here(), only_if_on: true },
    {
      tell(delay, words) {
        if (delay === "preparing") showOutlook("pending", "…", _("Coach getting ready"));
        if (delay !== "absent") return;
        showOutlook("pending", "", _("Coach not available"));
        say(words);
      },
    },
  );
  if (!answer || !settings.outlook) return;
  const [sign, words] = {
    winnable: ["✓", shown.score === shown.card_count ? _("Won") : _("Still winnable")],
    unwinnable: ["✕", answer.never_winnable ? _("Never winnable") : _("No longer winnable")],
    unknown: ["?", _("Not known")],
  }[answer.verdict];
  showOutlook(answer.verdict, sign, words);
  if (words !== lastSpoken) announce(_("Outlook: {verdict}.", { verdict: words }));
  lastSpoken = words;
  isRescueWorthTrying = answer.verdict === "unwinnable" && !answer.never_winnable;
  changed();
}
