/** The coach's review: a replay that stops at the losing move, and at the chance's biggest drops. */

import { call } from "../api.js";
import { pill } from "../dom.js";
import { _ } from "../language.js";
import { looking, seek, startLooking } from "../looking.js";
import { ask } from "./ask.js";
import { makeChart } from "./chart.js";
import { critiqueMarks, critiqueWords, makeVerdict, sentences } from "./critique.js";
import { pose } from "./puzzle.js";
import { replayCaption } from "./replay.js";

/** @import { Caption, Line } from "../looking.js" */
/** @import { Chances, Fall, Review, Sight } from "../types.js" */

/** @param {number} id */
export async function review(id) {
  const { revision, scores, seconds } = await call("timeline", { id });
  const own = scores.length - 1;
  const [chart, verdict] = [makeChart(own), makeVerdict(_("Reviewed with every card known."))];
  /** @type {Review | null} */
  let found = null;
  /** @type {Chances} */
  let { chances, drops } = { chances: [], drops: [] };
  /** The one that the verdict speaks of. @type {Fall | undefined} */
  let subject;
  /** The positions whose answer the player has had. @type {Set<number>} */
  const told = new Set();
  const next = pill(_("Next drop"), () => turnTo(nextStop()));
  next.dataset.switch = ""; // a double tap would skip a drop
  /** @type {Line} */
  const line = {
    ...{ id, revision, own, moves: [], seconds, caption },
    ...{ heading: verdict.element, chart: chart.element },
  };

  /** What the review says of the whole game, and then the drops at other moves. */
  function stops() {
    if (!found) return [];
    const { critique = null, headline: words, last_winnable } = found;
    const others = drops.filter(({ count }) => count !== critique?.count);
    return [{ count: last_winnable ?? 0, words, critique }, ...others];
  }

  function nextStop() {
    const all = stops();
    return all[(all.findIndex(({ words }) => words === subject?.words) + 1) % all.length];
  }

  /** Where nothing could be found, there is nothing to hold back. @param {Fall} stop */
  function isTold({ count, critique }) {
    return told.has(count) || !critique?.findable;
  }

  /**
   * @param {number} at
   * @param {Sight} sight
   * @returns {Caption}
   */
  function caption(at, sight) {
    const { words, marks } = replayCaption(at, own, sight);
    const percent = Math.min(Math.max(Math.round(100 * chances[at]), 1), 99); // it is an estimate
    const chance = at in chances && _("Chance before it: {percent}%.", { percent });
    const stop = stops().find(({ count, critique }) => count === at && critique);
    const isSpokenOf = stop && stop.words === subject?.words;
    const number = _("Move {number} of {last}.", { number: at + 1, last: own });
    return {
      words: sentences(isSpokenOf ? number : words, at < own && chance),
      marks: stop?.critique ? critiqueMarks(stop.critique, isTold(stop)) : marks,
    };
  }

  /** @param {Fall} stop */
  function turnTo(stop) {
    const { count, critique } = stop;
    subject = stop;
    /** @param {boolean} isKnown */
    const comeBack = async (isKnown) => {
      if (isKnown) told.add(count);
      if (!verdict.element.isConnected) await startLooking(line, count);
      return turnTo(stop);
    };
    const find = () => critique && pose(line, critique, _("Back to the review"), comeBack);
    verdict.show(
      stop.words,
      critique ? critiqueWords(critique, isTold(stop)) : [],
      // It holds its place while the drops are awaited, or it would appear under a finger.
      (!chances.length || stops().length > 1) && next,
      !isTold(stop) && pill(_("Find the better move"), find),
      !isTold(stop) && pill(_("Tell me why"), () => comeBack(true)),
      isTold(stop) &&
        stop.words === found?.headline &&
        !found.settled &&
        pill(_("Look longer"), () => judge(true)),
    );
    return seek(count);
  }

  function drawChart() {
    next.disabled = stops().length < 2;
    chart.draw({
      name: _("Chance of winning"),
      heights: chances,
      drops: drops.map(({ count }) => count),
      lostFrom: found?.first_unwinnable,
    });
  }

  // Stepping through the game doesn't end these questions.
  const { signal } = new AbortController();

  /** @param {boolean} longer */
  async function judge(longer) {
    const wait = longer ? _("Looking longer, for up to 20 seconds…") : _("Reviewing the game…");
    verdict.show("", [wait]);
    const tell = (/** @type {string} */ delay, /** @type {string} */ words) =>
      delay === "slow" || verdict.show("", [words]);
    const answer = await ask("review", { id, revision, longer }, { tell, signal });
    if (!verdict.element.isConnected) return;
    if (!answer) return seek(own); // which closes the review, if the game has moved on elsewhere
    found = answer;
    drawChart();
    await turnTo(stops()[0]);
  }

  async function weigh() {
    const answer = await ask("chances", { id, revision }, { tell() {}, signal });
    if (!answer) return;
    ({ chances, drops } = answer);
    drawChart();
  }

  drawChart();
  await startLooking(line, own);
  if (looking?.line === line) await judge(false);
  if (found) weigh();
}
