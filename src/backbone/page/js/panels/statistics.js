/** Results for each game. */

import { call } from "../api.js";
import { html, svg } from "../dom.js";
import { _, formatNumber, pgettext } from "../language.js";
import { duration } from "../words.js";
import { openPanel } from "./panel.js";

/** @import { Figures, Standing } from "../types.js" */

/** @type {Record<string, number>} */
const BAR_HEIGHTS = { W: 20, H: 11, L: 2 };

/** @returns {[heading: string, cell: (figures: Figures) => string | number][]} */
function columns() {
  const share = (/** @type {Figures} */ f) => formatNumber(f.won / f.played, { style: "percent" });
  return [
    [pgettext("statistics", "Played"), (f) => f.played],
    [pgettext("statistics", "Won"), (f) => `${formatNumber(f.won)}\u00a0(${share(f)})`],
    [_("Unaided"), (f) => f.won_unaided],
    [_("With help"), (f) => f.won_with_help],
    [_("With undo"), (f) => f.won_with_undo],
    [_("Streak"), (f) => f.streak],
    [_("Best streak"), (f) => f.best_streak],
    [_("Best time"), (f) => (f.best_seconds === null ? "–" : duration(f.best_seconds))],
    [_("Fewest moves"), (f) => f.fewest_moves ?? "–"],
  ];
}

export async function openStatistics() {
  const standings = await call("statistics", {});
  const title = _("Statistics");
  if (!standings.length) return openPanel(title, [html("p", {}, _("Your results will be here."))]);
  const headings = [_("Game"), _("Recent games"), ...columns().map(([heading]) => heading)].map(
    (heading, at) => html("th", { scope: "col", class: at === 1 && "chart-cell" }, heading),
  );
  const figures = html(
    "table",
    { class: "figures" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...standings.map(row)),
  );
  const key = [
    _(
      "In the chart a tall bar is an unaided win, a short bar a win with help, and a dash a game not won.",
    ),
    _(
      "Help is a hint, the outlook, a rescue, a review or a shown win with the same cards, or imported moves.",
    ),
    _("The best time and fewest moves count unaided wins."),
    _("A game that you leave ends your streak only when you move a card in another deal of it."),
  ];
  openPanel(title, [figures, html("p", { class: "soft" }, key.join(" "))], { wide: true });
}

/** @param {Standing} standing */
function row({ name, options_words: changes, figures }) {
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, name, changes && html("span", { class: "soft" }, changes)),
    html("td", { class: "chart-cell" }, chart(figures.recent)),
    ...columns().map(([heading, cell]) => {
      const value = cell(figures);
      const text = typeof value === "number" ? formatNumber(value) : value;
      return html("td", { "data-heading": heading }, text);
    }),
  );
}

/** @param {string} recent */
function chart(recent) {
  const bars = [...recent].map((mark, at) => {
    const height = BAR_HEIGHTS[mark];
    return svg("rect", {
      class: mark === "L" && "lost",
      x: at,
      y: 20 - height,
      width: 0.75,
      height,
    });
  });
  const attributes = {
    class: "chart",
    viewBox: `0 0 ${Math.max(16, recent.length)} 20`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": _("Won {won} of the last {played}", {
      won: recent.replaceAll("L", "").length,
      played: recent.length,
    }),
  };
  return svg("svg", attributes, ...bars);
}
