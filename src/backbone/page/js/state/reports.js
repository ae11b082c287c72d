/** Reports that nobody waits for: on the game just left, and on older games, a few at a time. */

import { _ } from "../language.js";
import { reportLine } from "../view/report.js";

/** @import { Ask, State, Step, StepWith } from "../model.js" */
/** @import { Report, Revision, Table } from "../types.js" */

const MOVES_ON_OFFER = 12;
const OLDER_GAMES_A_DEAL = 3;
const PAUSE_MS = 10_000;

/** @type {Step} */
const same = (state) => state;

/** @type {(state: State, changes: Partial<State["reports"]>) => State} */
const edit = (state, changes) => ({ ...state, reports: { ...state.reports, ...changes } });

/**
 * A game's report, first without the coach's score and then whole. Only fetching it is help, so
 * that is left until it has been worked out, and is still wanted.
 * @type {(game: Revision, ask: Ask) => {report?: Report, delay: string}}
 */
export function reportFor(game, ask) {
  const judged = ask("prepare_report", game);
  if (!judged.result) return { delay: judged.delay };
  /** @type {Step} */
  const done = (state) => {
    const { left } = state.reports;
    return edit(state, { seenId: game.id, left: left?.id === game.id ? null : left });
  };
  const first = ask("report", game, { done });
  const isWhole = ask("prepare_report", { ...game, with_coach_score: true }).result;
  const whole = isWhole ? ask("report", game, { key: "whole" }).result : undefined;
  return { report: whole ?? first.result, delay: first.delay };
}

/**
 * What is still to be reported once `table` has taken the place of the game in play.
 * @type {(state: State, table: Table, isSameGame: boolean) => State["reports"]}
 */
export function reportsAfter({ reports, table: before, isOpen }, table, isSameGame) {
  const { left, seenId } = reports;
  if (isSameGame) {
    if (before.revision === table.revision) return reports;
    const isOffered = left && left.moves < MOVES_ON_OFFER;
    return { ...reports, seenId: 0, left: isOffered ? { ...left, moves: left.moves + 1 } : null };
  }
  const next = { left: null, seenId: 0, older: 0, isOlderDue: false };
  // A deal of another game ends nothing: the one that was left is still half played.
  if (!isOpen || table.real || (before.game !== table.game && before.state === "playing"))
    return next;
  const wasPlayed = (before.timed || before.state === "won") && !before.guided && !before.real;
  const game = wasPlayed ? before.id !== seenId && before : before.untouched && left;
  if (!game || game.id === table.id) return next;
  return { ...next, left: { id: game.id, deal: game.deal, moves: 0 } };
}

/** @type {(state: State, ask: Ask) => {caption?: string, speech?: string}} */
export function followReports(state, ask) {
  if (!state.isOpen) return {};
  judgeOlderGames(state, ask);
  const { left } = state.reports;
  if (!left) return {};
  const game = { id: left.id };
  const { result } = ask("prepare_report", { ...game, with_coach_score: true }, { failed: same });
  // It would be help, unasked, to a player who goes back, or who has dealt the same cards again.
  const isOver = left.moves > 0 && left.deal !== state.table.deal;
  if (!result || !isOver || state.mode.kind !== "playing" || state.table.guided) return {};
  const report = ask("report", game, { key: "left", failed: same }).result;
  const caption = report && _("Your last game: {figures}", { figures: reportLine(report) });
  return report ? { caption, speech: caption } : {};
}

/** @type {(state: State, ask: Ask) => void} */
function judgeOlderGames({ reports: { older, isOlderDue }, table, isHidden, dealId }, ask) {
  if (older >= OLDER_GAMES_A_DEAL || isHidden) return;
  const key = `older ${dealId} ${older}`;
  if (!isOlderDue) return ask.after(key, PAUSE_MS, (state) => edit(state, { isOlderDue: true }));
  /** @type {StepWith<number>} */
  const done = (state, waiting) =>
    edit(state, { older: waiting ? older + 1 : OLDER_GAMES_A_DEAL, isOlderDue: false });
  const played = { game: table.game, options: table.options_text };
  ask("judge_older", played, { key, done, failed: (state) => done(state, 0) });
}
