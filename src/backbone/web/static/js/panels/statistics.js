/** Results for each game. */

import { get } from "../api.js";
import { html, svg } from "../dom.js";
import { duration } from "../words.js";
import { openPanel } from "./panel.js";

/**
 * @typedef {object} Figures
 * @property {number} played
 * @property {number} won
 * @property {number} won_unaided
 * @property {number} won_with_help
 * @property {number} won_with_undo
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_seconds
 * @property {number | null} fewest_moves
 * @property {string} recent a letter a game: W won, H won with help, L not won
 * @property {Record<string, Figures>} custom
 */

/** @type {Record<string, (figures: Figures) => string | number>} */
const COLUMNS = {
  Played: (f) => f.played,
  Won: (f) => `${f.won}\u00a0(${Math.round((100 * f.won) / f.played)}%)`,
  Unaided: (f) => f.won_unaided,
  "With help": (f) => f.won_with_help,
  "With undo": (f) => f.won_with_undo,
  Streak: (f) => f.streak,
  "Best streak": (f) => f.best_streak,
  "Best time": (f) => (f.best_seconds === null ? "–" : duration(f.best_seconds)),
  "Fewest moves": (f) => f.fewest_moves ?? "–",
};
/** @type {Record<string, number>} */
const BAR_HEIGHTS = { W: 20, H: 11, L: 2 };
const KEY =
  "In the chart a tall bar is an unaided win, a short bar a win with help, and a dash a game " +
  "not won. Help is a hint, the outlook, a rescue, a shown line or imported moves. The best " +
  "time and fewest moves count unaided wins.";

export async function openStatistics() {
  /** @type {{games: (Figures & {name: string})[]}} */
  const { games } = await get("statistics");
  const rows = games.flatMap((game) =>
    Object.entries({ "": game, ...game.custom })
      .filter(([, figures]) => figures.played)
      .map(([options, figures]) => row(game.name, options, figures)),
  );
  if (!rows.length) return openPanel("Statistics", [html("p", {}, "Your results will be here.")]);
  const headings = ["Game", "Recent games", ...Object.keys(COLUMNS)].map((heading, at) =>
    html("th", { scope: "col", class: at === 1 && "chart-cell" }, heading),
  );
  const figures = html(
    "table",
    { class: "figures" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
  openPanel("Statistics", [figures, html("p", { class: "soft" }, KEY)], true);
}

/**
 * @param {string} name
 * @param {string} options
 * @param {Figures} figures
 */
function row(name, options, figures) {
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, name, options && html("span", { class: "soft" }, options)),
    html("td", { class: "chart-cell" }, chart(figures.recent)),
    ...Object.entries(COLUMNS).map(([heading, cell]) =>
      html("td", { "data-heading": heading }, String(cell(figures))),
    ),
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
    "aria-label": `Won ${recent.replaceAll("L", "").length} of the last ${recent.length}`,
  };
  return svg("svg", attributes, ...bars);
}
