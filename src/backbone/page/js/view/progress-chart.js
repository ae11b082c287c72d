/** Accuracy and wins over time. Every value is written out, and a screen reader gets a table. */

import { _, formatDate, formatNumber, pgettext } from "../language.js";
import { h } from "./parts.js";

/** @import { Child } from "../model.js" */
/** @import { Period } from "../types.js" */

const AXIS_STEP = 20;

/** The first cell of a row names it. @type {(headings: string[], rows: string[][], caption?: string) => Child} */
export const dataTable = (headings, rows, caption) =>
  h(
    "table.data",
    caption && h("caption", caption),
    h(
      "thead",
      h(
        "tr",
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      rows.map(([name, ...cells]) =>
        h(
          "tr",
          h("th", { scope: "row" }, name),
          cells.map((cell) => h("td", cell)),
        ),
      ),
    ),
  );

/** @param {number} seconds */
const day = (seconds) => formatDate(seconds, { dateStyle: "medium" });

/** @type {(periods: Period[]) => Child} */
export function progressChart(periods) {
  const rows = periods.map(({ start, end, played, won, accuracy }) => [
    day(start) === day(end) ? day(end) : `${day(start)} – ${day(end)}`,
    formatNumber(played),
    formatNumber(won),
    accuracy === null ? _("No accuracy") : formatNumber(accuracy),
  ]);
  const headings = [
    _("Date"),
    pgettext("statistics", "Played"),
    pgettext("statistics", "Won"),
    _("Accuracy"),
  ];
  const isGrouped = periods.some(({ played }) => played > 1);
  const areMany = periods.some(({ played }) => played > 9);
  const [first, last] = [periods[0].start, periods[periods.length - 1].end].map(day);
  return h(
    "div.over-time",
    h(
      "div",
      { "aria-hidden": "true" },
      h("h4", isGrouped ? _("Accuracy, on average") : _("Accuracy in each game")),
      accuracyLine(periods),
      h("h4", areMany ? _("Wins, in every 100 games") : _("Wins")),
      h(
        "div.wins",
        periods.map((period) => (isGrouped ? winBar(period, areMany) : winSign(period))),
      ),
      h("div.dates", h("span", first), first !== last && h("span", last)),
    ),
    h("div.unseen", dataTable(headings, rows, _("Accuracy and wins over time, the oldest first"))),
  );
}

/** @type {(periods: Period[]) => Child} */
function accuracyLine(periods) {
  const known = periods.flatMap(({ accuracy }, at) => (accuracy === null ? [] : [[at, accuracy]]));
  const lowest = Math.min(60, ...known.map(([, accuracy]) => accuracy));
  const floor = AXIS_STEP * Math.floor(lowest / AXIS_STEP);
  const points = known.map(([at, accuracy]) => ({
    x: (100 * (at + 0.5)) / periods.length,
    y: (100 * (100 - accuracy)) / (100 - floor),
    accuracy,
  }));
  return h(
    "div.line",
    { style: `--bands: ${(100 - floor) / AXIS_STEP}` },
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      h("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ),
    points.map(({ x, y, accuracy }) =>
      h("b", { style: `left: ${x}%; top: ${y}%` }, formatNumber(accuracy)),
    ),
  );
}

/** @type {(period: Period) => Child} */
const winSign = ({ won }) => (won ? h("span.star", "★") : h("span", "–"));

/** @type {(period: Period, asShare: boolean) => Child} */
function winBar({ won, played }, asShare) {
  const share = Math.round((100 * won) / played);
  return h(
    "span",
    asShare ? formatNumber(share) : `${won}/${played}`,
    h("i", { style: `--share: ${share / 100}` }),
  );
}
