/** How the player is getting on in each game: a trend, a chart, common mistakes, and the figures. */

import { _, formatDate, formatNumber, ngettext, pgettext } from "../language.js";
import { editDialog, openDialog, perform } from "../state/state.js";
import { button, definitions, h, radios, section, select } from "../view/parts.js";
import { dataTable, progressChart } from "../view/progress-chart.js";
import { practiseMaxim } from "../view/report.js";
import { duration, sentences } from "../words.js";

/** @import { call } from "../api.js" */
/** @import { Ask, Child, Sheet, State, Step, StepWith } from "../model.js" */
/** @import { LevelResults, Period, Played, Progress, Standing, Trends } from "../types.js" */
/** @typedef {{standings: Standing[], played: Played, progress: Progress, span: number, judged: number, isStale: boolean}} Own */

const MOST_GAMES_JUDGED = 60; // while it is open once

/** @type {(standing: Standing) => Played} */
const playedOf = ({ id, options }) => ({ game: id, options });

/** @type {(standings: Standing[], played: Played) => number} */
const indexOf = (standings, { game, options }) =>
  standings.findIndex((it) => it.id === game && it.options === options);

/**
 * Show one game's progress or, if that has not been played, another's.
 * @type {(state: State, wanted: Played, first?: (send: typeof call) => Promise<unknown>) => State}
 */
const load = (state, wanted, first) =>
  perform(state, {
    async run(send) {
      await first?.(send);
      const standings = await send("statistics", {});
      const standing = standings[indexOf(standings, wanted)] ?? standings[0];
      const played = standing ? playedOf(standing) : wanted;
      return { standings, played, progress: await send("progress", played) };
    },
    done(later, found) {
      const own = { ...found, span: 0, judged: 0, isStale: false };
      const isOpen = state.dialog?.kind === "progress"; // it may have been closed meanwhile
      return isOpen
        ? editDialog(later, own)
        : openDialog(later, { kind: "progress", show, ...own });
    },
  });

/** @type {Step} */
export const openProgress = (state) =>
  load(state, { game: state.table.game, options: state.table.options_text });

/** Judge a game, fetch the figures again, and so on. @type {(own: Own, ask: Ask) => string} */
function judgeOlderGames({ played, progress: { unjudged }, judged, isStale }, ask) {
  const key = String(judged);
  if (isStale) {
    /** @type {StepWith<Progress>} */
    const done = (state, progress) => editDialog(state, { progress, isStale: false });
    ask("progress", played, { key, done });
  } else if (unjudged && judged < MOST_GAMES_JUDGED) {
    /** @type {StepWith<number>} */
    const done = (state, waiting) =>
      editDialog(state, { judged: waiting ? judged + 1 : MOST_GAMES_JUDGED, isStale: true });
    ask("judge_older", played, { key, done });
  }
  return unjudged
    ? ngettext(
        "{count} older game has no accuracy yet. The coach judges it when it is free.",
        "{count} older games have no accuracy yet. The coach judges them when it is free.",
        unjudged,
      )
    : "";
}

/** @type {(state: State, own: Own, ask: Ask) => Sheet} */
function show(_state, own, ask) {
  const { standings, played, progress } = own;
  const [title, at] = [_("Progress"), indexOf(standings, played)];
  if (at < 0) {
    return { title, body: [freshStart(own), h("p", _("Your results will be here."))] };
  }
  /** @type {[number, string][]} */
  const games = standings.map(({ name, options_words: changes, figures }, index) => {
    const game = changes ? `${name} (${changes})` : name;
    return [
      index,
      ngettext("{game}: {count} game", "{game}: {count} games", figures.played, { game }),
    ];
  });
  /** @type {StepWith<number>} */
  const pick = (state, index) => load(state, playedOf(standings[index]));
  /** @type {Step} */
  const startAfresh = (state) => load(state, played, (send) => send("start_afresh", {}));
  const body = h(
    "div",
    { id: "progress" },
    h("div.whole", freshStart(own), select(games, at, pick, _("Game"))),
    h("section.whole", trend(progress), charts(own), h("p.soft", judgeOlderGames(own, ask))),
    mistakes(progress),
    levels(progress.trends.levels),
    h("div.whole", figures(standings[at], progress.trends)),
    h(
      "div.item.whole",
      h(
        "span.soft",
        _(
          "Starting afresh empties the figures of every game. It deletes no game, and you can undo it.",
        ),
      ),
      button(_("Start afresh"), startAfresh),
    ),
  );
  return { title, body: [body], isWide: true };
}

/** @type {(own: Own) => Child} */
function freshStart({ played, progress: { started_afresh } }) {
  if (started_afresh === null) return null;
  /** @type {Step} */
  const undo = (state) =>
    load(state, played, (send) => send("undo_fresh_start", { started_afresh }));
  const date = formatDate(started_afresh, { dateStyle: "long" });
  return h(
    "div.row.afresh",
    h("span", _("You started afresh on {date}.", { date })),
    button(_("Bring back the earlier figures"), undo),
  );
}

/** @type {(progress: Progress) => Child} */
function trend({ trends, games_for_a_trend: needed }) {
  const { direction, games, now, before } = trends.trend;
  const [sign, heading] = {
    up: ["↗", _("You are getting better")],
    down: ["↘", _("Your accuracy has fallen")],
    steady: ["→", _("No clear change")],
    unknown: ["", _("Too early for a trend")],
  }[direction];
  const isLuck = direction === "steady" && now !== before;
  const words =
    now !== null && before !== null
      ? _(
          "Your accuracy is {now} in your last {games} games. In the {games} before, it was {before}.",
          { now, games, before },
        )
      : sentences(
          now !== null && _("Your accuracy so far is {now} of 100.", { now }),
          _("A trend takes {needed} games with an accuracy, and you have {games}.", {
            needed,
            games,
          }),
        );
  return [
    h("h3.trend", sign && h("i", { "aria-hidden": "true" }, sign), heading),
    h("p", sentences(words, isLuck && _("Such a difference can still be chance."))),
  ];
}

/** @type {(own: Own) => Child} */
function charts({ progress, span }) {
  const all = progress.trends.charts;
  if (!all.length) return null;
  /** @type {(periods: Period[], at: number) => string[]} */
  const choice = (periods, at) => {
    const count = periods.reduce((sum, period) => sum + period.played, 0);
    return [String(at), at === all.length - 1 ? _("All") : _("Last {count}", { count })];
  };
  /** @type {Step} */
  const pick = (state, at) => editDialog(state, { span: Number(at) });
  return [
    progressChart(all[span] ?? all[0]),
    all.length > 1 && radios(_("Games in the chart"), all.map(choice), String(span), pick),
  ];
}

/** @type {(progress: Progress) => Child} */
function mistakes({ mistakes: kinds, mistake_games: all }) {
  const items = kinds.map(({ maxim, moves, games }) => {
    const title = maxim?.title ?? _("Other mistakes");
    const parts = { games, all };
    const often =
      all > 1
        ? ngettext(
            "Once, in {games} of your last {all} games.",
            "{count} times, in {games} of your last {all} games.",
            moves,
            parts,
          )
        : ngettext("Once in your last game.", "{count} times in your last game.", moves);
    return h(
      "div.item",
      { role: "group", "aria-label": title },
      h("div", h("b", title), maxim && h("div", maxim.sentence), h("span.soft", often)),
      maxim && button(_("Practise"), practiseMaxim(maxim)),
    );
  });
  const none = all
    ? _("The coach has found none in your last games.")
    : _("They will be here once a game has been judged.");
  return section(_("Your commonest mistakes"), items.length ? items : h("p", none));
}

/** @type {(won: number, played: number) => string} */
const wins = (won, played) =>
  `${formatNumber(won)}\u00a0(${formatNumber(won / played, { style: "percent" })})`;

/** @type {(results: LevelResults[]) => Child} */
function levels(results) {
  /** @type {Record<string, string>} */
  const names = {
    easy: _("Easy deal"),
    medium: _("Medium deal"),
    hard: _("Hard deal"),
    winnable: _("Winnable deal"),
    daily: _("Daily deal"),
    any: _("Any deal"),
  };
  const rows = results.map(({ level, played, won, accuracy }) => [
    names[level],
    formatNumber(played),
    wins(won, played),
    accuracy === null ? "–" : formatNumber(accuracy),
  ]);
  const headings = [
    _("Deal"),
    pgettext("statistics", "Played"),
    pgettext("statistics", "Won"),
    _("Accuracy"),
  ];
  return section(
    _("By difficulty"),
    rows.length ? dataTable(headings, rows) : h("p", _("Your results will be here.")),
  );
}

/** @type {(standing: Standing, trends: Trends) => Child} */
function figures({ figures: its }, { average_seconds, average_win_seconds }) {
  const time = (/** @type {number | null} */ seconds) =>
    seconds === null ? "–" : duration(seconds);
  const key = sentences(
    _(
      "Accuracy is how little of your chance of winning your moves gave away, by the cards that showed.",
    ),
    _("Help is anything that the coach has told you of the same cards, or imported moves."),
    _("The best time and fewest moves count unaided wins."),
    _("A game that you leave ends your streak only when you move a card in another deal of it."),
  );
  return section(
    _("Your figures"),
    definitions("tally", [
      [pgettext("statistics", "Played"), formatNumber(its.played)],
      [pgettext("statistics", "Won"), wins(its.won, its.played)],
      [_("Unaided"), formatNumber(its.won_unaided)],
      [_("With help"), formatNumber(its.won_with_help)],
      [_("With undo"), formatNumber(its.won_with_undo)],
      [_("Streak"), formatNumber(its.streak)],
      [_("Best streak"), formatNumber(its.best_streak)],
      [_("Average time"), time(average_seconds)],
      [_("Average win"), time(average_win_seconds)],
      [_("Best time"), time(its.best_seconds)],
      [_("Fewest moves"), its.fewest_moves === null ? "–" : formatNumber(its.fewest_moves)],
    ]),
    h("p.soft", key),
  );
}
