/** Putting another game on the table, saying so, and keeping the way back. */

import { findDeal } from "../dialogs/finding.js";
import { _, formatDay } from "../language.js";
import { showChallenge } from "../modes/challenge.js";
import { welcome } from "../modes/welcome.js";
import { sentences } from "../words.js";
import { resumeClock } from "./clock.js";
import { carryOver } from "./early.js";
import { adopt, report } from "./game.js";
import { here, perform, request, returnTo, say, shown } from "./state.js";

/** @import { State, StepWith } from "../model.js" */
/** @import { DailyDeal, NewDeal, Opened, Operations } from "../types.js" */
/** @import { KeptClock } from "./clock.js" */

/** @type {StepWith<Opened>} */
export function present(state, opened) {
  const [before, { table, left }] = [state.table, opened];
  let { wayBack } = state;
  if (!state.isOpen) wayBack = left && { id: left.id, isUnfinished: true };
  else if (before.id !== table.id) {
    const isUnfinished = !before.untouched && before.state === "playing";
    // After two slips in a row, the way back is still to the game that was being played.
    if (isUnfinished || !wayBack?.isUnfinished) wayBack = { id: before.id, isUnfinished };
  }
  const isNeedless = table.real || (table.guided && !wayBack?.isUnfinished);
  if (wayBack?.id === table.id || isNeedless) wayBack = null;
  const next = adopt({ ...returnTo(state), wayBack, warning: opened.link_fault }, opened);
  if (opened.remark || table.real || table.state !== "playing") return next;
  if (opened.challenge) return showChallenge(next, opened.challenge);
  if (opened.daily && table.untouched && !opened.is_newcomer)
    return say(next, dayWords(opened.daily));
  const parts = { game: table.name, move: table.move_count };
  if (wayBack?.isUnfinished) {
    return table.move_count
      ? say(next, _("This is {game}, after move {move}. Your other game is kept.", parts))
      : say(next, _("{game} is dealt. Your other game is kept.", parts));
  }
  if (table.move_count) return say(next, _("This is {game}, after move {move}.", parts));
  return table.guided || opened.is_newcomer
    ? say(next, _("Drag a card, or tap it and then tap where it goes."))
    : say(next, _("{game} is dealt. Drag a card, or tap it and then tap where it goes.", parts));
}

/** @param {DailyDeal} daily */
function dayWords({ day, level }) {
  const levels = {
    easy: _("It is an easy one."),
    medium: _("It is a medium one."),
    hard: _("It is a hard one."),
  };
  const date = formatDay(day, { dateStyle: "long" });
  return sentences(_("This is the deal of {day}.", { day: date }), level && levels[level]);
}

/**
 * Save the clock, and call an operation that opens a game.
 * @template {"deal" | "deal_again" | "resume" | "take_over" | "start_guided" | "import_record" | "open_game" | "open_message" | "begin_real_table" | "leave_real_table"} Name
 * @param {State} state
 * @param {Name} name
 * @param {Operations[Name]["request"]} details
 * @param {StepWith<Opened>} [after]
 * @returns {State}
 */
export function openGame(state, name, details, after = (same) => same) {
  const [{ id, seconds: saved }, { seconds }] = [state.table, state.clock];
  return perform(state, {
    async run(call) {
      if (seconds >= saved + 1) await call("check_in", { id, seconds });
      return /** @type {Opened} */ (await call(name, details));
    },
    done: (later, opened) => after(present({ ...later, dialog: null }, opened), opened),
  });
}

/**
 * Open what a link asks for, or else this tab's game, or else the last one played.
 * @type {StepWith<{link: string, id?: number, clock?: KeptClock}>}
 */
export const start = (state, { link, id, clock }) =>
  perform(resumeClock(state, clock), {
    async run(call) {
      const opened = await call("open_link", { link, id });
      const isNew = opened.is_newcomer && !opened.left && !opened.table.guided;
      const isChosen = link || id || opened.challenge;
      const isFirstVisit = !isChosen && isNew && !opened.table.move_count;
      return { opened, games: isFirstVisit && (await call("catalogue", {})) };
    },
    done(later, { opened, games }) {
      const next = resumeClock(present(later, opened), clock);
      return carryOver(later, games ? welcome(next, games) : next);
    },
    failed: (later, failure) =>
      failure.kind === "invalid" && link
        ? request(later, "open_link", {}, (last, opened) => ({
            ...carryOver(last, present(last, opened)),
            warning: failure.message,
          }))
        : report(later, failure),
  });

/** @type {(state: State) => State} */
export const goBack = (state) =>
  openGame(state, "resume", { id: state.wayBack?.id ?? 0 }, (later, { table }) =>
    say(
      { ...later, wayBack: null },
      _("You are back in {game}, just as you left it.", { game: table.name }),
    ),
  );

/** @type {(state: State, wish: NewDeal, after?: StepWith<Opened>) => State} */
export function deal(state, wish, after) {
  const { level = "any" } = wish;
  /** @type {StepWith<NewDeal>} */
  const dealNow = (later, chosen) =>
    openGame(later, "deal", chosen, (dealt, opened) => {
      const { name: game, level: given } = opened.table;
      const words = _("{game} has no deals of that level, so this is simply a winnable one.", {
        game,
      });
      const told = given === "winnable" && level !== given ? say(dealt, words) : dealt;
      return after?.(told, opened) ?? told;
    });
  const isGraded = wish.deal == null && level !== "any" && level !== "daily";
  return isGraded ? findDeal(state, wish, dealNow) : dealNow(state, wish);
}

/** @type {(state: State) => State} */
export function newDeal(state) {
  const { game, options } = shown(state);
  return deal(state, { game, options, level: state.settings.level });
}

/** @type {(state: State) => State} */
export const restart = (state) => openGame(state, "deal_again", { id: here(state).id });

/** Play on from the position on show. @type {(state: State) => State} */
export const takeOver = (state) => openGame(state, "take_over", here(state));

/** @type {(state: State, game?: string) => State} */
export const startGuided = (state, game = shown(state).game) =>
  openGame(state, "start_guided", { game });
