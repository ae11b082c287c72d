/** A game's daily deals: a month at a time, with the streak. A tap on a day deals it. */

import { call } from "../api.js";
import { deal } from "../dealing.js";
import { button, fill, html, pill } from "../dom.js";
import { _, formatDate, formatNumber, ngettext } from "../language.js";
import { say } from "../messages.js";
import { table } from "../session.js";
import { faultLine, openPanel } from "./panel.js";

/** @import { Calendar } from "../types.js" */
/** @typedef {Calendar["days"][string]} Result */

const DAY_MS = 86_400_000;
const SIGNS = { won: "★", "won later": "✓", begun: "…" };
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const STARTS_ON_SUNDAY = /-(US|CA|BR|MX|JP|IL|IN|ZA)$/;

/** @returns {Record<Result, string>} */
function resultWords() {
  return { won: _("won on its day"), "won later": _("won later"), begun: _("begun") };
}

/**
 * Days are counted in UTC, where all are of one length.
 * @param {number} time
 * @param {Intl.DateTimeFormatOptions} style
 */
function spelt(time, style) {
  return formatDate(time / 1000, { ...style, timeZone: "UTC" });
}

/** @param {number} time */
function isoDay(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/**
 * @param {number} time
 * @param {number} later months
 */
function monthStart(time, later = 0) {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
}

/** @param {string} game */
export async function openCalendar(game) {
  const calendar = await call("calendar", { game });
  const [first, today] = [calendar.first, calendar.today].map(Date.parse);
  const { line, guarded } = faultLine();
  let [month, wanted] = [monthStart(today), today];
  const dealWanted = guarded(async () => {
    const day = wanted;
    await deal({ game, level: "daily", day: isoDay(day) });
    const date = spelt(day, { dateStyle: "long" });
    if (table.untouched) say(_("This is the deal of {day}.", { day: date }));
  });
  const [heading, grid] = [html("h3", { "aria-live": "polite" }), html("div", { class: "month" })];
  const turners = [-1, 1].map((by) => {
    const label = by < 0 ? _("Previous month") : _("Next month");
    const turn = () => showMonth(monthStart(month, by));
    return button({ class: "pill", "aria-label": label }, turn, by < 0 ? "‹" : "›");
  });

  /** @param {number} time */
  function dealDay(time) {
    wanted = time;
    return dealWanted();
  }

  /** @param {number} time */
  function dayButton(time) {
    const result = calendar.days[isoDay(time)];
    const label = [spelt(time, { dateStyle: "full" }), resultWords()[result]];
    const attributes = {
      "data-day": isoDay(time),
      "data-result": result,
      "aria-label": label.filter(Boolean).join(": "),
      "aria-current": time === today && "date",
      disabled: time < first || time > today,
    };
    const number = formatNumber(new Date(time).getUTCDate());
    return button(attributes, () => dealDay(time), number, html("span", {}, SIGNS[result]));
  }

  /** @param {number} start */
  function showMonth(start) {
    const [earliest, latest] = [monthStart(first), monthStart(today)];
    if (start < earliest || start > latest) return;
    month = start;
    const length = (monthStart(month, 1) - month) / DAY_MS;
    const days = Array.from({ length }, (_none, at) => dayButton(month + at * DAY_MS));
    const gap =
      (new Date(month).getUTCDay() + (STARTS_ON_SUNDAY.test(navigator.language) ? 0 : 6)) % 7;
    const weekdays = [0, 1, 2, 3, 4, 5, 6].map((at) => {
      const name = spelt(month + (at - gap) * DAY_MS, { weekday: "short" });
      return html("span", { class: "soft", "aria-hidden": "true" }, name);
    });
    days[0].style.gridColumnStart = String(gap + 1);
    fill(heading, spelt(month, { month: "long", year: "numeric" }));
    fill(grid, ...weekdays, ...days);
    turners[0].setAttribute("aria-disabled", String(month === earliest));
    turners[1].setAttribute("aria-disabled", String(month === latest));
  }

  grid.addEventListener("keydown", (event) => {
    const from = /** @type {HTMLElement} */ (event.target).dataset.day;
    const by = ARROWS[event.key];
    if (!from || !by) return;
    event.preventDefault();
    const time = Math.max(first, Math.min(today, Date.parse(from) + by * DAY_MS));
    showMonth(monthStart(time));
    /** @type {HTMLElement} */ (grid.querySelector(`[data-day="${isoDay(time)}"]`)).focus();
  });

  showMonth(month);
  const key = Object.entries(resultWords()).map(([result, words]) =>
    html("span", {}, `${SIGNS[/** @type {Result} */ (result)]} ${words}`),
  );
  openPanel(_("Daily deals: {game}", { game: calendar.name }), [
    streaks(calendar),
    html(
      "div",
      { class: "row" },
      pill(_("Play today's deal"), () => dealDay(today), true),
    ),
    line,
    html("div", { class: "month-head" }, turners[0], heading, turners[1]),
    grid,
    html("p", { class: "soft month-key" }, ...key.flatMap((each) => [each, " "])),
    html(
      "p",
      { class: "soft" },
      _("Every day's deal can be won. The streak counts days in a row that you won on the day."),
    ),
  ]);
}

/** @param {Calendar} calendar */
function streaks({ streak, best_streak: best }) {
  const figure = (/** @type {string} */ name, /** @type {number} */ days) =>
    html(
      "div",
      {},
      html("dt", {}, name),
      html("dd", {}, ngettext("{count} day", "{count} days", days)),
    );
  return html(
    "dl",
    { class: "streaks" },
    figure(_("Streak"), streak),
    figure(_("Best streak"), best),
  );
}
