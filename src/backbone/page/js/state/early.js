/**
 * Play on the table of the last visit, while the site is still opening the game. That table lists
 * its legal moves, so a card can be picked up and moved. Later inputs wait their turn.
 */

import { _ } from "../language.js";
import { pileSize } from "../words.js";
import { act, adopt, report } from "./game.js";
import { say } from "./state.js";

/** @import { Move, State, StepWith } from "../model.js" */
/** @import { Table } from "../types.js" */

/** Show a move as made, as far as the table tells, and hold it. @type {StepWith<Move>} */
export function moveEarly(state, move) {
  const { table } = state;
  const isDraw = move.move === "draw" && table.stock_move === "draw";
  const view = { ...table, piles: isDraw ? afterDraw(table) : afterShift(table, move) };
  return say({ ...state, early: { move, view } }, _("Starting Backbone… Your move comes next."));
}

/**
 * The cards are not known yet, so they are dealt face down. A stock that didn't stir would be
 * tapped again.
 * @param {Table} table
 */
function afterDraw({ piles }) {
  const [stock] = piles;
  const dealtTo = piles.filter(({ kind }) => kind === "waste").slice(0, stock.hidden);
  return piles.map((pile) => {
    if (pile === stock) return { ...pile, hidden: pile.hidden - dealtTo.length };
    return dealtTo.includes(pile) ? { ...pile, cards: [], hidden: pileSize(pile) + 1 } : pile;
  });
}

/** @type {(table: Table, move: Move) => Table["piles"]} */
function afterShift({ piles, home, shifts }, { move, count = 1 }) {
  const [source, target = home[source]] = (move ?? "").split("-");
  if (!shifts.some((it) => it.join() === [source, count, target].join())) return piles;
  const moved = piles.find(({ name }) => name === source)?.cards.slice(-count) ?? [];
  return piles.map((pile) => {
    if (pile.name === source) return { ...pile, cards: pile.cards.slice(0, -count) };
    return pile.name === target ? { ...pile, cards: [...pile.cards, ...moved] } : pile;
  });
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

/**
 * Take up the last visit's clock, and any move that was still held when the page was closed.
 * @type {StepWith<Move | undefined>}
 */
export function resumeEarly(state, move) {
  const next = move ? moveEarly(state, move) : state;
  const clock = { ...state.clock, seconds: state.table.seconds ?? 0 };
  return { ...next, clock, early: next.early && { ...next.early, isFromLastVisit: true } };
}
