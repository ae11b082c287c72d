/** Stepping through a stored game, with the coach's review on its timeline if asked for. */

import { get, post } from "../api.js";
import { button, fill, html, pill, svg } from "../dom.js";
import { showFacts } from "../facts.js";
import { say } from "../messages.js";
import { act, adopt, inTurn, report, table } from "../session.js";
import { choose } from "../table/hand.js";
import { markMove } from "../table/marks.js";
import { show } from "../table/table.js";
import { autoplay, closeTransport, openTransport } from "../transport.js";
import { ask } from "./ask.js";

/**
 * @typedef {object} Review
 * @property {number | null} last_winnable
 * @property {number | null} first_unwinnable
 * @property {string | null} better_move
 * @property {string} summary
 */

/**
 * @param {number} id
 * @param {{reviewed: boolean, onChange: () => void}} how
 */
export async function replay(id, { reviewed, onChange }) {
  /** @type {{revision: number, scores: number[]}} */
  const { revision, scores } = await get(`games/${id}/timeline`);
  const last = scores.length - 1;
  let isOpen = true;
  /** @type {Review | null} */
  let review = null;

  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Moves played" });
  const chart = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  const verdict = html("p", { class: "verdict", role: "status" });
  const at = () => Number(slider.value);

  /** @param {number} count */
  async function goTo(count) {
    slider.value = String(count);
    const wanted = at();
    const { view, next } = await get(`games/${id}/at/${wanted}`);
    if (!isOpen || wanted !== at()) return isOpen;
    choose(null);
    show(view, id);
    showFacts(view);
    const better = wanted === review?.last_winnable && review.better_move;
    if (better || next[0]) markMove(better || next[0].move);
    const played = next[0] ? ` Played next: ${next[0].action}.` : "";
    say(`Move ${wanted} of ${last}.${played}${better ? " The mark shows a winning move." : ""}`);
    return wanted < last;
  }

  function playOn() {
    const count = at();
    closeTransport();
    inTurn(async () => {
      adopt(await post(`games/${id}/resume`));
      if (count < table.move_count) await act("go back", { count });
    });
  }

  function onClose() {
    isOpen = false;
    player.pause();
    choose(null);
    show(table, table.id);
    showFacts(table);
    say("");
    onChange();
  }

  const player = autoplay(() => goTo(at() + 1));
  const nudge = (/** @type {number} */ by) => {
    player.pause();
    goTo(at() + by).catch(report);
  };
  slider.addEventListener("input", () => nudge(0));
  drawChart(chart, scores, null);
  openTransport(
    { isReplay: true, onClose },
    reviewed && verdict,
    html("div", { class: "timeline" }, chart, slider),
    button({ class: "pill", "aria-label": "Previous move" }, () => nudge(-1), "‹"),
    button({ class: "pill", "aria-label": "Next move" }, () => nudge(1), "›"),
    player.toggle,
    player.speed,
    pill("Try again from here", playOn, true),
    pill("Close", closeTransport),
  );
  onChange();
  await goTo(reviewed ? last : 0);
  if (!reviewed) return;

  fill(verdict, "Reviewing the game…");
  review = await ask("review", { id, revision }, (why) => fill(verdict, why));
  if (!review || !isOpen) return;
  fill(verdict, html("b", {}, "Review, with every card known. "), review.summary);
  drawChart(chart, scores, review);
  await goTo(review.last_winnable ?? 0);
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
