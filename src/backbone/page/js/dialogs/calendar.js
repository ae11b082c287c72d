/** A game's daily deals: today's, the streak, and a month at a time. A tap on a day deals it. */

import { _, formatDay, formatNumber, ngettext, pgettext, startsWeekOnSunday } from "../language.js";
import { deal } from "../state/dealing.js";
import { editDialog, emit, openDialog, request } from "../state/state.js";
import { button, control, definitions, h, iconButton } from "../view/parts.js";

/** @import { Ask, Child, Sheet, State, Step, StepWith, Tag } from "../model.js" */
/** @import { Calendar } from "../types.js" */
/** @typedef {{calendar: Calendar, day: string, month?: number}} Own `day` is when it was fetched */

const DAY_MS = 86_400_000;
const NIGHT_CHECK_MS = 60_000;

/** Days are counted in UTC, where all are of one length. @param {number} time */
const isoDay = (time) => new Date(time).toISOString().slice(0, 10);

/** @type {(time: number, monthsLater?: number) => number} */
function monthStart(time, later = 0) {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
}

/** The sign of each kind of result, and its meaning. @returns {Record<string, string[]>} */
const kindsOfResult = () => ({
  won: ["★", _("won on its day, without help")],
  "won helped": ["☆", _("won on its day, with help")],
  "won later": ["✓", _("won later, without help")],
  "won later helped": ["(✓)", _("won later, with help")],
  begun: ["", _("not won yet")],
});

/** @type {(calendar: Calendar, day: string) => string | undefined} */
const kindOf = ({ days, helped }, day) =>
  helped.includes(day) ? `${days[day]} helped` : days[day];

/** @param {Calendar["levels"][string]} level */
const levelWord = (level) =>
  ({
    easy: pgettext("kind of deal", "Easy"),
    medium: pgettext("kind of deal", "Medium"),
    hard: pgettext("kind of deal", "Hard"),
  })[level];

/** @type {(calendar: Calendar, day: string) => string} */
function resultWords(calendar, day) {
  const [kind, score, total] = [kindOf(calendar, day), calendar.scores[day], calendar.card_count];
  if (!kind) return "";
  return `${_("{score} of {total} cards", { score, total })}, ${kindsOfResult()[kind][1]}`;
}

/** @param {number} count */
const inDays = (count) => ngettext("{count} day", "{count} days", count);

/** For a won deal of the day: its star, if it has one, and the streak. @type {(state: State, ask: Ask) => Child} */
export function starWon({ daily, table: { game, id, revision } }, ask) {
  if (!daily) return null;
  const { result: calendar } = ask("calendar", { game }, { key: `${id} ${revision}` });
  if (calendar?.days[daily.day] !== "won") return null;
  const [star] = kindsOfResult()[kindOf(calendar, daily.day) ?? "won"];
  const day = formatDay(daily.day, { day: "numeric", month: "long" });
  const streak = inDays(calendar.streak);
  return h("p", _("{star} for {day}. Streak: {streak}.", { star, day, streak }));
}

/** Without a day, the service takes the one that it is. @type {(game: string, day?: string) => Step} */
const dealDay = (game, day) => (state) =>
  deal(state, { game, level: "daily", ...(day && { day }) });

/** @type {StepWith<string>} */
export const openCalendar = (state, game) =>
  request(state, "calendar", { game }, (later, calendar) =>
    openDialog(later, { kind: "calendar", show, calendar, day: later.day }),
  );

/** @type {(state: State, own: Own, ask: Ask) => Sheet} */
function show({ day }, own, ask) {
  const { calendar } = own;
  if (day !== own.day) {
    const done = /** @type {Step} */ (state, latest) =>
      editDialog(state, { calendar: latest, day });
    ask("calendar", { game: calendar.game }, { key: day, done });
  } else if (calendar.first_open < calendar.today) {
    ask.after("night", NIGHT_CHECK_MS, (state) => editDialog(state, { day: "" }));
  }
  const [first, today] = [calendar.first, calendar.today].map(Date.parse);
  const { month = monthStart(today) } = own;
  /** @type {(picture: "left" | "right", label: string, start: number) => Tag} */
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
  const heading = formatDay(isoDay(month), { month: "long", year: "numeric" });
  const head = h(
    "div.month-head",
    turner("left", _("Previous month"), monthStart(month, -1)),
    h("h3", { "aria-live": "polite" }, heading),
    turner("right", _("Next month"), monthStart(month, 1)),
  );
  return {
    title: _("Daily deals: {game}", { game: calendar.name }),
    isWide: true,
    keys: { arrowleft: arrow(-1), arrowright: arrow(1), arrowup: arrow(-7), arrowdown: arrow(7) },
    body: [
      h("div.calendar", todaysDeal(calendar), h("div", head, grid(calendar, month)), key(calendar)),
    ],
  };
}

/** @type {(calendar: Calendar) => Tag} */
function todaysDeal(calendar) {
  const { game, today, first_open: yesterday, days, levels, streak } = calendar;
  const isAtStake = yesterday < today && days[yesterday] !== "won" && streak > 0;
  return h(
    "div.today",
    h("h3", formatDay(today, { weekday: "long", day: "numeric", month: "long" })),
    definitions("tally", [
      Boolean(levels[today]) && [_("Today's deal"), levelWord(levels[today])],
      [_("Streak"), inDays(streak)],
      [_("Best streak"), inDays(calendar.best_streak)],
    ]),
    days[today] && h("p", _("Today: {result}.", { result: resultWords(calendar, today) })),
    button(_("Play today's deal"), dealDay(game), "primary"),
    isAtStake && [
      h("p", _("Win yesterday's deal by 4 in the morning to keep your streak.")),
      button(_("Play yesterday's deal"), dealDay(game, yesterday)),
    ],
  );
}

/** @type {(calendar: Calendar, month: number) => Tag} */
function grid(calendar, month) {
  const gap = (new Date(month).getUTCDay() + (startsWeekOnSunday() ? 0 : 6)) % 7;
  const weekdays = [0, 1, 2, 3, 4, 5, 6].map((at) => {
    const name = formatDay(isoDay(month + (at - gap) * DAY_MS), { weekday: "short" });
    return h("span.soft", { "aria-hidden": "true" }, name);
  });
  const days = Array.from({ length: (monthStart(month, 1) - month) / DAY_MS }, (_none, at) => {
    const day = isoDay(month + at * DAY_MS);
    const [kind, level] = [kindOf(calendar, day), calendar.levels[day]];
    const words = [
      formatDay(day, { dateStyle: "full" }),
      levelWord(level),
      resultWords(calendar, day),
    ];
    const attributes = {
      "data-day": day,
      "data-result": kind,
      disabled: day < calendar.first || day > calendar.today,
      "aria-label": words.filter(Boolean).join(": "),
      "aria-current": day === calendar.today && "date",
      style: !at && `grid-column-start: ${gap + 1}`,
    };
    const sign = kind && kindsOfResult()[kind][0];
    return control(
      day,
      dealDay(calendar.game, day),
      attributes,
      h("b", formatNumber(at + 1)),
      h("span.score", kind && [h("i", sign), h("span", formatNumber(calendar.scores[day]))]),
      level && [h("span.level", levelWord(level)), levelBars(level)],
    );
  });
  return h("div.month", weekdays, days);
}

/** One to three bars. @type {(level: string) => Tag} */
const levelBars = (level) => h("span.bars", { "data-level": level }, h("i"), h("i"), h("i"));

/** @type {(calendar: Calendar) => Child} */
function key({ today, first_fair: fair }) {
  const results = Object.entries(kindsOfResult()).map(([kind, [sign, meaning]]) =>
    h("li", h("span.sample", { "data-result": kind }, sign || formatNumber(52)), meaning),
  );
  const levels = /** @type {const} */ (["easy", "medium", "hard"]).map((level) =>
    h("span", levelBars(level), levelWord(level)),
  );
  const day = formatDay(fair, { dateStyle: "long" });
  return h(
    "div.month-key",
    h("ul", results),
    today >= fair && h("p.levels", levels),
    h(
      "p.soft",
      _("Under each date is your best score. The streak counts stars in a row."),
      " ",
      today >= fair
        ? _("The deals grow harder from Monday to Sunday. The coach wins each without peeking.")
        : _("Every deal can be won. From {day}, each is one that the coach wins without peeking.", {
            day,
          }),
    ),
  );
}
