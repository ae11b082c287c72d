/**
 * Play on the table of the last visit, while the site is still opening the game. That table lists
 * its legal moves, so a card can be picked up and moved. Later inputs wait their turn.
 */

import { _ } from "../language.js";
import { act, adopt, report } from "./game.js";
import { say } from "./state.js";

/** @import { Move, State, StepWith } from "../model.js" */
/** @import { Table } from "../types.js" */

/** Show a move as made, if it only shifts cards, and hold it. @type {StepWith<Move>} */
export function moveEarly(state, move) {
  const { table } = state;
  const [source, target = table.home[source]] = (move.move ?? "").split("-");
  const count = move.count ?? 1;
  const isShift = table.shifts.some((it) => it.join() === [source, count, target].join());
  const moved = table.piles.find(({ name }) => name === source)?.cards.slice(-count) ?? [];
  const piles = table.piles.map((pile) => {
    if (pile.name === source) return { ...pile, cards: pile.cards.slice(0, -count) };
    return pile.name === target ? { ...pile, cards: [...pile.cards, ...moved] } : pile;
  });
  const early = { move, view: isShift ? { ...table, piles } : table };
  return say({ ...state, early }, _("Starting Backbone… Your move comes next."));
}

/** Ids and revisions differ from store to store. @param {Table} table */
const positionOf = ({ game, deal, options, move_count: count, piles }) =>
  JSON.stringify([game, deal, options, count, piles.map(({ cards }) => cards)]);

/**
 * Carry early play over to the game that has opened, if that is where it was played.
 * @type {(before: State, opened: State) => State}
 */
export function carryOver({ table, early, choice, message }, opened) {
  if (!table.piles) return opened;
  if (positionOf(table) !== positionOf(opened.table)) {
    const next = { ...opened, early: null, inputs: [] };
    const words = _("This game had moved on in another window. The table has caught up.");
    return early && !early.isFromLastVisit ? say(next, words) : next;
  }
  if (!early) return choice ? { ...opened, choice, message } : opened;
  return act(opened, early.move, {
    done: (later, acted) => adopt({ ...later, early: null }, acted),
    failed: (later, failure) => report({ ...later, early: null }, failure),
  });
}

/** A move that was still held when the page was closed. @type {StepWith<Move | undefined>} */
export function resumeEarly(state, move) {
  const next = move ? moveEarly(state, move) : state;
  return { ...next, early: next.early && { ...next.early, isFromLastVisit: true } };
}
