"""Keeps the deadline tables of the wastes met lately. One that was overwritten is made again.

Columns only shrink, so a table is made no larger than the heights that it has been asked for.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.solver.families.backbone.deadlines import fill_deadlines, last_cursor, read_deadline
from backbone.solver.families.backbone.model import TABLES_KEPT, Context, DeadlineTable, State
from backbone.solver.families.backbone.places import (
    Places,
    holds,
    is_empty,
    last_of,
    load_places,
    store_places,
    toggled,
)
from backbone.solver.families.backbone.talon import tabulate_stock, waste_of
from backbone.solver.families.rows.card_sets import NO_CARDS, load_cards, store_cards, with_card

_NOT_FOUND = -1


@kernel
def is_past_deadline(state: State, context: Context) -> bool:
    """Say whether a state is past its deadline. While a redeal is left it has none."""
    if state.redeals:
        return False
    tabulate_stock(state, context)
    deadline = read_deadline(_look_up(state, context), state.heights[0], state.heights[1])
    return last_cursor(deadline) < state.cursor


@kernel
def _look_up(state: State, context: Context) -> DeadlineTable:
    """Go down the waste to a part that has a table, then make the others on the way back up."""
    wanted = places = waste_of(state)
    found = _find(context, places)
    while not _covers(context, found, state) and not is_empty(places):
        places = toggled(places, last_of(places))
        found = _find(context, places)
    if not _covers(context, found, state):
        found = _tabulate(context, places, _NOT_FOUND, state)
    place = last_of(places)
    while places != wanted:
        place += 1
        if holds(state.left, place):
            places = toggled(places, place)
            found = _tabulate(context, places, found, state)
    return context.deadline_tables[found]


@kernel
def _slot(context: Context, places: Places) -> int:
    mixed = hash_int(context.tabulated_pass.low ^ hash_int(context.tabulated_pass.high))
    return hash_int(places.low ^ hash_int(places.high ^ mixed)) & (len(context.table_index) - 1)


@kernel
def _find(context: Context, places: Places) -> int:
    found = int(context.table_index[_slot(context, places)])
    table = context.deadline_tables[found]
    is_same_pass = load_places(table.of_pass) == load_places(context.tabulated_pass)
    is_same = table.is_filled and is_same_pass and load_places(table.places) == places
    return found if is_same else _NOT_FOUND


@kernel
def _covers(context: Context, number: int, state: State) -> bool:
    if number == _NOT_FOUND:
        return False
    heights = context.deadline_tables[number].heights
    return state.heights[0] <= heights[0] and state.heights[1] <= heights[1]


@kernel
def _tabulate(context: Context, places: Places, under: int, state: State) -> int:
    """Make a waste's table, given the number of that without its top card. Return its own."""
    older = _find(context, places)
    context.tables_made += 1
    if context.tables_made % TABLES_KEPT == under:
        context.tables_made += 1
    number = context.tables_made % TABLES_KEPT
    context.table_index[_slot(context, places)] = number
    table = context.deadline_tables[number]
    table.is_filled = True
    store_places(table.places, places)
    store_places(table.of_pass, load_places(context.tabulated_pass))
    if under == _NOT_FOUND:
        below, cards = table, NO_CARDS
    else:
        below = context.deadline_tables[under]
        cards = with_card(load_cards(below.cards), context.talon[last_of(places)])
    for column in range(2):
        asked = max(
            state.heights[column],
            context.deadline_tables[older].heights[column] * (older != _NOT_FOUND),
        )
        height = (
            context.heights[column] if under == _NOT_FOUND else min(asked, below.heights[column])
        )
        table.heights[column] = height
    store_cards(table.cards, cards)
    fill_deadlines(context, table, below)
    return number
