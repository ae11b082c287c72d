/** Stepping through a stored game, with the coach's review on its timeline if asked for. */

import { call } from "../api.js";
import { fill, html, pill, svg } from "../dom.js";
import { _ } from "../language.js";
import { seek, startLooking } from "../looking.js";
import { ask } from "./ask.js";

/** @import { Review, Sight } from "../types.js" */

/**
 * @param {number} id
 * @param {boolean} isReviewed
 */
export async function replay(id, isReviewed) {
  const { revision, scores, seconds } = await call("timeline", { id });
  const last = scores.length - 1;
  /** @type {Review | null} */
  let review = null;
  const chart = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  const verdict = html("p", { class: "verdict", role: "status" });

  /**
   * @param {number} at
   * @param {Sight} sight
   */
  function caption(at, { next: [played] }) {
    const better = at === review?.last_winnable && review.better_move;
    const words = [
      _("Move {at} of {last}.", { at, last }),
      played && _("Played next: {action}", { action: played.action }),
      better && _("The mark shows a winning move."),
    ];
    return { words: words.filter(Boolean).join(" "), marks: { move: better || played?.move } };
  }

  /** @param {boolean} longer */
  async function judge(longer) {
    fill(verdict, longer ? _("Looking longer, for up to 20 seconds…") : _("Reviewing the game…"));
    const { signal } = new AbortController(); // stepping through the game doesn't end its review
    const tell = (/** @type {string} */ delay, /** @type {string} */ words) =>
      delay === "slow" || fill(verdict, words);
    const found = await ask("review", { id, revision, longer }, { tell, signal });
    if (!found || !verdict.isConnected) return;
    review = found;
    const isSettled = (found.first_unwinnable ?? last + 1) === (found.last_winnable ?? -1) + 1;
    fill(
      verdict,
      html("span", {}, html("b", {}, _("Review, with every card known.")), ` ${found.summary} `),
      !isSettled && pill(_("Look longer"), () => judge(true)),
    );
    drawChart(chart, scores, found);
    await seek(found.last_winnable ?? 0);
  }

  drawChart(chart, scores, null);
  const heading = isReviewed && verdict;
  const line = { id, revision, own: last, moves: [], seconds, heading, chart, caption };
  await startLooking(line, isReviewed ? last : 0);
  if (verdict.isConnected) await judge(false);
}

/**
 * The score, move by move, over a bright band while winnable and a boxed one once lost.
 * @param {SVGElement} chart
 * @param {number[]} scores
 * @param {Review | null} review
 */
function drawChart(chart, scores, review) {
  const [width, height] = [Math.max(1, scores.length - 1), Math.max(...scores) + 2];
  const lost = review?.first_unwinnable ?? width;
  chart.setAttribute("viewBox", `0 0 ${width} ${height}`);
  fill(
    chart,
    svg("rect", { class: "winnable", width: review?.last_winnable ?? 0, height }),
    svg("rect", { class: "lost", x: lost, width: width - lost, height }),
    svg("polyline", { points: scores.map((score, at) => `${at},${height - 1 - score}`).join(" ") }),
  );
}
