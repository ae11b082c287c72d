/** The hint. Its first press only points at the card, and its second tells all. */

import { _ } from "../language.js";
import { here } from "../looking.js";
import { announce, say } from "../messages.js";
import { choose } from "../table/hand.js";
import { mark, pilesOf } from "../table/marks.js";
import { shownPile } from "../table/table.js";
import { pileWords } from "../words.js";
import { isWonAlready } from "./advice.js";
import { ask } from "./ask.js";
import { offerChances } from "./compare.js";
import { watchPlan } from "./show-me.js";

/** @import { Hint } from "../types.js" */

const MOST_ARROWS = 4;

/** The hint for the position on show. @type {Hint | null} */
let given = null;
let isTold = false;

export function forgetHint() {
  [given, isTold] = [null, false];
}

export function hasPlan() {
  return isTold && (given?.plan?.length ?? 0) > 1;
}

export function showPlan() {
  return given?.plan && watchPlan(given.plan, Boolean(given.turns_up));
}

export async function hint() {
  if (isWonAlready()) return;
  if (given) return tell(given);
  const { id } = here();
  const answer = await ask("hint", here(), {
    // The player was invited to play on, and still wants the hint.
    tell: (delay, words) => (delay === "ready" && here().id === id ? hint() : say(words)),
  });
  if (!answer) return;
  if (!answer.move) {
    choose(null);
    return say(_("The fair player, who sees no hidden card, finds no way forward."));
  }
  given = answer;
  nudge(answer.move);
}

/** @param {string} move */
function nudge(move) {
  const [source, target] = pilesOf(move);
  choose(null);
  mark({ piles: [source] });
  const pile = shownPile(source);
  const top = target && pile.cards.at(-1);
  say(
    top
      ? _("Hint (no peeking): look at the marked card. Press Hint again for its move, and why.")
      : _("Hint (no peeking): look at the stock. Press Hint again to learn why."),
  );
  if (top) announce(pileWords(pile));
}

/** @param {Hint} answer */
function tell({ move, action = "", reason = "", cards, plan = [] }) {
  isTold = true;
  offerChances();
  choose(null);
  const sequel = plan.length > MOST_ARROWS ? [] : plan.slice(1).map((step) => step.move);
  mark({ move, cards, sequel });
  say(_("Hint (no peeking): {action} {reason}", { action, reason }));
}
