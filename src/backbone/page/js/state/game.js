/** The game in play. The page shows only what has been saved. */

import { _ } from "../language.js";
import { showEnding } from "../modes/ending.js";
import { changeWords } from "../words.js";
import { stopClock } from "./clock.js";
import { goBack } from "./dealing.js";
import { stepBy } from "./line.js";
import { reportsAfter } from "./reports.js";
import {
  announce,
  clear,
  editDialog,
  emit,
  findMode,
  perform,
  refuse,
  request,
  returnTo,
  say,
} from "./state.js";

/** @import { Failed } from "../api.js" */
/** @import { Move, State, StepWith, Task } from "../model.js" */
/** @import { Opened, Settings, Table } from "../types.js" */

/**
 * Take the service's word for the game.
 * @type {StepWith<{table: Table, order?: number[]} | Opened>}
 */
export function adopt(state, answer) {
  const [before, { table }] = [state.table, answer];
  const opened = "settings" in answer ? answer : null;
  // A move in a past game is made in a new attempt, whose id differs.
  const isSameGame = state.isOpen && (!opened || before.id === table.id);
  const hasMoved = isSameGame && before.revision !== table.revision;
  const { advice } = state.reminder;
  const isRecalled = !hasMoved || table.move_count < before.move_count;
  const isOwnTime = !opened && table.timed;
  const hasOwnPanel = table.guided || table.real;
  const live = hasOwnPanel ? undefined : findMode(state.mode, (it) => it.isLive && !it.line);
  let next = returnTo(clear(state), live);
  next = {
    ...next,
    ...(opened && { settings: opened.settings, storage: opened, isNewcomer: opened.is_newcomer }),
    ...(opened && { daily: opened.daily, challenge: opened.challenge }),
    table,
    isOpen: true,
    isOffline: false,
    order: "order" in answer ? (answer.order ?? []) : [],
    dealId: isSameGame ? state.dealId : table.id,
    reports: reportsAfter(state, table, isSameGame),
    wayBack: hasMoved ? null : state.wayBack,
    // The player was invited to play on, and still wants the answer.
    help: isSameGame && state.isCoachPreparing && state.help !== "go back" ? state.help : "",
    clock: {
      ...state.clock,
      seconds: Math.max(isOwnTime ? state.clock.seconds : 0, table.seconds),
    },
    // Only opening a game, or going back in it, can bring up something that was said before.
    reminder: {
      advice: hasMoved && table.state !== "won" ? advice : null,
      revision:
        isRecalled || table.move_count === advice?.moves_before ? table.revision : undefined,
    },
  };
  // Entering a table of real cards, or another in its place, is no move.
  const isInPlay = [before, table].every(({ real }) => !real || real.is_following);
  if (hasMoved && isInPlay && before.piles.length === table.piles.length) {
    const hasWon = table.state === "won" && before.state !== "won";
    next = announce(next, changeWords(before, table));
    next = emit(next, "sound", hasWon ? "win" : table.score > before.score ? "score" : "move");
    if (hasWon) next = emit(next, "celebrate", "");
  }
  const hasEnded = table.state !== "playing" && (!hasMoved || before.state !== table.state);
  if (hasEnded && !table.real) next = { ...showEnding(next), dialog: next.dialog };
  return opened?.remark ? refuse(next, opened.remark) : next;
}

/** @type {StepWith<Failed>} */
export function report(state, { kind, message }) {
  if (!state.isOpen) {
    return { ...state, warning: _("{fault} Reload to try again.", { fault: message }) };
  }
  if (kind === "stale") {
    return catchUp(state, _("This game had moved on in another window. The table has caught up."));
  }
  const told = editDialog(state, { fault: message });
  if (kind === "offline") return stopClock({ ...told, isOffline: true });
  return state.dialog ? told : refuse(state, message);
}

/** Show this window's game as it now stands or, if it has gone, the last one played. */
export function catchUp(/** @type {State} */ state, news = "") {
  const { id } = state.table;
  return request(state, "open_link", { id }, (later, opened) => {
    const gone = _("That deal is no longer kept, so here is the game last played.");
    const words = opened.table.id === id ? news : gone;
    return words ? say(adopt(later, opened), words) : adopt(later, opened);
  });
}

/** @type {(state: State, move: Move, how?: Partial<Task>) => State} */
export function act(state, move, how) {
  const { id, revision, guided } = state.table;
  // Automatic play would take a guided game's moves away from the player.
  const details = { exact: Boolean(guided), ...move, id, revision, seconds: state.clock.seconds };
  return perform(state, { run: (call) => call("act", details), done: adopt, ...how });
}

/** On a fresh deal, it takes back the dealing. @type {(state: State) => State} */
export function undo(state) {
  if (state.mode.line) return stepBy(state, -1);
  if (state.table.can_undo) return act(state, { action: "undo" });
  return state.wayBack ? goBack(state) : say(state, _("There is nothing to undo."));
}

/** @type {(state: State) => State} */
export function redo(state) {
  if (state.mode.line) return stepBy(state, 1);
  if (state.table.can_redo) return act(state, { action: "redo" });
  return say(state, _("There is nothing to redo."));
}

/** @type {StepWith<Partial<Settings>>} */
export const changeSettings = (state, changes) =>
  perform(state, {
    run: (call) => call("change_settings", { changes }),
    done: (later, settings) => ({ ...later, settings }),
    settings: changes,
  });

/** The settings, with the change that is being saved. @type {(state: State) => Settings} */
export const chosenSettings = ({ settings, tasks }) => ({ ...settings, ...tasks[0]?.settings });
