/** A game's daily deals: a month at a time, with the streak. A tap on a day deals it. */

import { _, formatDate, formatNumber, ngettext, startsWeekOnSunday } from "../language.js";
import { deal } from "../state/dealing.js";
import { editDialog, emit, openDialog, request, say } from "../state/state.js";
import { button, control, definitions, h, iconButton, row } from "../view/parts.js";

/** @import { Ask, Sheet, State, Step, StepWith } from "../model.js" */
/** @import { Calendar } from "../types.js" */
/** @typedef {{calendar: Calendar, day: string, month?: number}} Own `day` is when it was fetched */

const DAY_MS = 86_400_000;
const SIGNS = { won: "★", "won later": "✓", begun: "…" };

/**
 * Days are counted in UTC, where all are of one length.
 * @type {(time: number, style: Intl.DateTimeFormatOptions) => string}
 */
const spelt = (time, style) => formatDate(time / 1000, { ...style, timeZone: "UTC" });

/** @param {number} time */
const isoDay = (time) => new Date(time).toISOString().slice(0, 10);

/** @type {(time: number, monthsLater?: number) => number} */
function monthStart(time, later = 0) {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
}

/** @type {StepWith<string>} */
export const openCalendar = (state, game) =>
  request(state, "calendar", { game }, (later, calendar) =>
    openDialog(later, { kind: "calendar", show, calendar, day: later.day }),
  );

/** @type {(state: State, own: Own, ask: Ask) => Sheet} */
function show({ day }, own, ask) {
  const { game, name, days, streak, best_streak: best } = own.calendar;
  if (day !== own.day) {
    const done = /** @type {Step} */ (state, calendar) => editDialog(state, { calendar, day });
    ask("calendar", { game }, { key: day, done });
  }
  const [first, today] = [own.calendar.first, own.calendar.today].map(Date.parse);
  const { month = monthStart(today) } = own;
  const results = { won: _("won on its day"), "won later": _("won later"), begun: _("begun") };

  /** @type {(time: number) => Step} */
  const dealDay = (time) => (state) =>
    deal(state, { game, level: "daily", day: isoDay(time) }, (later, { table }) => {
      const words = _("This is the deal of {day}.", { day: spelt(time, { dateStyle: "long" }) });
      return table.untouched ? say(later, words) : later;
    });
  const gap = (new Date(month).getUTCDay() + (startsWeekOnSunday() ? 0 : 6)) % 7;
  const weekdays = [0, 1, 2, 3, 4, 5, 6].map((at) =>
    h(
      "span.soft",
      { "aria-hidden": "true" },
      spelt(month + (at - gap) * DAY_MS, { weekday: "short" }),
    ),
  );
  const buttons = Array.from({ length: (monthStart(month, 1) - month) / DAY_MS }, (_none, at) => {
    const time = month + at * DAY_MS;
    const result = days[isoDay(time)];
    const attributes = {
      ...{
        "data-day": isoDay(time),
        "data-result": result,
        disabled: time < first || time > today,
      },
      "aria-label": [spelt(time, { dateStyle: "full" }), results[result]]
        .filter(Boolean)
        .join(": "),
      "aria-current": time === today && "date",
      style: !at && `grid-column-start: ${gap + 1}`,
    };
    const content = [formatNumber(at + 1), h("span", SIGNS[result])];
    return control(isoDay(time), dealDay(time), attributes, content);
  });
  /** @type {(picture: "left" | "right", label: string, start: number) => import("../model.js").Tag} */
  const turner = (picture, label, start) => {
    const isInRange = start >= monthStart(first) && start <= today;
    const turn = /** @type {Step} */ (state) => editDialog(state, { month: start });
    return iconButton(picture, label, isInRange && turn, { repeats: true });
  };
  /** @type {(by: number) => StepWith<string>} */
  const arrow = (by) => (state, from) => {
    const time = Math.max(first, Math.min(today, Date.parse(from) + by * DAY_MS));
    return emit(editDialog(state, { month: monthStart(time) }), "focus", isoDay(time));
  };
  const inDays = (/** @type {number} */ count) => ngettext("{count} day", "{count} days", count);
  const key = Object.entries(SIGNS).map(([result, sign]) =>
    h("span", `${sign} ${results[/** @type {"won"} */ (result)]} `),
  );
  return {
    title: _("Daily deals: {game}", { game: name }),
    keys: { arrowleft: arrow(-1), arrowright: arrow(1), arrowup: arrow(-7), arrowdown: arrow(7) },
    body: [
      row(
        definitions("tally", [
          [_("Streak"), inDays(streak)],
          [_("Best streak"), inDays(best)],
        ]),
        // It names no day, so that the service takes the one that it is when this is pressed.
        button(_("Play today's deal"), (state) => deal(state, { game, level: "daily" }), "primary"),
      ),
      h(
        "div.month-head",
        turner("left", _("Previous month"), monthStart(month, -1)),
        h("h3", { "aria-live": "polite" }, spelt(month, { month: "long", year: "numeric" })),
        turner("right", _("Next month"), monthStart(month, 1)),
      ),
      h("div.month", weekdays, buttons),
      h("p.soft.month-key", key),
      h(
        "p.soft",
        _("Every day's deal can be won. The streak counts days in a row that you won on the day."),
      ),
    ],
  };
}
