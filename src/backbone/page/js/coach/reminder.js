/** What the coach has said before, of the game in play: that it is lost, or what to do better. */

import { call, failedAs } from "../api.js";
import { elapsed } from "../clock.js";
import { byId } from "../dom.js";
import { _ } from "../language.js";
import { isLooking, startLooking, stopLooking } from "../looking.js";
import { say } from "../messages.js";
import { act, report, table } from "../session.js";
import { critiqueMarks, critiqueWords, makeVerdict, sentences } from "./critique.js";

/** @import { Change } from "../session.js" */
/** @import { Critique } from "../types.js" */

/** @type {Critique | null} */
export let advice = null;
/** Whether the game is known to be lost, and an earlier position may not be. */
export let isKnownLost = false;
/** Where advice was last offered. Undo can go back past it, and a move can come to it again. */
let advisedAt = -1;

/**
 * Only opening a game, or going back in it, can bring up something that was said.
 * @param {Change} change
 * @param {() => void} changed
 */
export async function remind({ before, isSameGame }, changed) {
  const asked = table;
  const isOpened = !isSameGame || before?.revision === asked.revision;
  if (isOpened || asked.state === "won") advice = null;
  isKnownLost = false;
  changed();
  const hasGoneBack = asked.move_count < (before?.move_count ?? 0);
  if (!(isOpened || hasGoneBack || asked.move_count === advisedAt)) return;
  const found = await call("reminder", { id: asked.id, revision: asked.revision }).catch(
    (error) => {
      if (!failedAs(error, "stale", "offline")) report(error);
    },
  );
  if (!found || table !== asked) return;
  [advice, isKnownLost] = [found.advice, found.lost && !found.never_winnable];
  advisedAt = advice?.count ?? advisedAt;
  changed();
  const news = found.never_winnable
    ? isOpened && _("The coach has proved that this deal can't be won.")
    : found.lost
      ? isOpened && _("The coach has proved that this position is lost.")
      : advice?.count === asked.move_count && _("The coach has advice for this position.");
  if (news && !isLooking()) say(sentences(byId("message").textContent, news));
}

/** Where it is about the game as it stands, moving a card closes it and plays on. */
export function showAdvice() {
  if (!advice) return;
  const [{ id, revision, move_count }, { count }, verdict] = [table, advice, makeVerdict()];
  const headline = _("Move {number}, last time.", { number: count + 1 });
  verdict.show(headline, critiqueWords({ ...advice, judgement: "" }, true));
  /** @type {typeof act} */
  function playOn(action) {
    stopLooking();
    return act(action);
  }
  const marks = critiqueMarks(advice, true);
  const attempt = count === move_count ? playOn : undefined;
  const words = attempt ? _("Move a card to play on.") : "";
  const caption = (/** @type {number} */ at) =>
    at === count ? { words, marks, attempt } : { words: "" };
  const line = { id, revision, own: count, moves: [], seconds: elapsed(), caption };
  return startLooking({ ...line, heading: verdict.element, isStill: true }, count);
}
