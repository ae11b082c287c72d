"""How long the waste can wait to be dug out, in the last pass.

Pruning: when a waste card is played, the cards still missing from the rows and foundations are
fixed by those under it, the cursor and the heights of the columns. The card must have a place then
(see `has_place`), and deeper cards are played later. So for each waste and pair of heights there is
a latest cursor from which it can still be cleared; a state past it is lost. What happens between
two plays from this waste is ignored, unless the cursor can't move between them. That only makes
deadlines later. Where empty rows refuse column cards, each of those must also have had a place to
go. None of this is used while a redeal is left.

A deadline is stored as twice the cursor, plus one if play can go on from that very cursor.
"""

from backbone.solver.backbone.cardsets import (
    Cards,
    could_build,
    has_place,
    load,
    store,
    union,
    with_card,
)
from backbone.solver.backbone.model import WASTES_KEPT
from backbone.solver.backbone.talon import (
    Places,
    column_cards,
    holds,
    is_free,
    last_of,
    toggled,
    waste_of,
)
from backbone.solver.family import Record
from backbone.solver.jit import kernel
from backbone.solver.keys import spread


@kernel
def last_cursor(deadline: int) -> int:
    """Return the latest cursor that meets a stored deadline, or -1."""
    return (deadline - 1) >> 1


@kernel
def look_up_waste(state: Record, context: Record) -> Record:
    """Return the table of a state's waste, making it and those of its lower parts as needed."""
    wanted = waste_of(state)
    places = wanted
    found = _find(context, places)
    while found < 0 and (places[0] or places[1]):
        places = toggled(places, last_of(places))
        found = _find(context, places)
    if found < 0:
        found = _tabulate(context, places, found)
    place = last_of(places)
    while places != wanted:
        place += 1
        if holds(state.left, place):
            places = toggled(places, place)
            found = _tabulate(context, places, found)
    return context.wastes[found]


@kernel
def _slot(context: Record, places: Places) -> int:
    mixed = spread(context.stock_pass[0] ^ spread(context.stock_pass[1]))
    return spread(places[0] ^ spread(places[1] ^ mixed)) & (len(context.waste_index) - 1)


@kernel
def _find(context: Record, places: Places) -> int:
    found = int(context.waste_index[_slot(context, places)])
    waste = context.wastes[found]
    is_same = load(waste.places) == places and load(waste.pass_cards) == load(context.stock_pass)
    return found if is_same and waste.is_filled else -1


@kernel
def _tabulate(context: Record, places: Places, under: int) -> int:
    """Make a waste's table from `under`, the number of that without its top card, or -1."""
    context.wastes_made += 1
    if context.wastes_made % WASTES_KEPT == under:
        context.wastes_made += 1
    number = int(context.wastes_made % WASTES_KEPT)
    context.waste_index[_slot(context, places)] = number
    waste = context.wastes[number]
    waste.is_filled = True
    store(waste.places, places)
    store(waste.pass_cards, load(context.stock_pass))
    cards = (0, 0)
    if under >= 0:
        cards = with_card(load(context.wastes[under].cards), context.talon[last_of(places)])
    store(waste.cards, cards)
    _find_earliest(context, cards, last_of(places) + 1)
    _fill_deadlines(context, waste, under)
    return number


@kernel
def _find_earliest(context: Record, waste: Cards, start: int) -> None:
    """Find the first cursor at which each column could be down to each height, over this waste."""
    never = context.talon_size + 1
    for column in range(2):
        for height in range(context.heights[column] + 1):
            is_open = context.reserve_to_space or height == context.heights[column]
            context.earliest[column, height] = start if is_open else never
    first, second = context.heights[0], context.heights[1]
    cursor = never if context.reserve_to_space else start
    while cursor < never and first + second:
        missing = union(waste, load(context.stock_cards[cursor]))
        if _could_play(context, missing, 0, first, second):
            first -= 1
            context.earliest[0, first] = cursor
        elif _could_play(context, missing, 1, first, second):
            second -= 1
            context.earliest[1, second] = cursor
        else:
            cursor += 1


@kernel
def _could_play(context: Record, talon: Cards, column: int, first: int, second: int) -> bool:
    if not is_free(context, column, first, second):
        return False
    card = context.columns[column, (second if column else first) - 1]
    missing = union(talon, column_cards(context, first, second))
    return bool(context.reserve_to_space or could_build(missing, card))


@kernel
def _has_room(context: Record, talon: Cards, column: int, first: int, second: int) -> bool:
    """Like `_could_play`, for when the talon is known to hold exactly these cards."""
    card = context.columns[column, (second if column else first) - 1]
    missing = union(talon, column_cards(context, first, second))
    fits = has_place(missing, card, context.rows)
    return fits and _could_play(context, talon, column, first, second)


@kernel
def _fill_deadlines(context: Record, waste: Record, under: int) -> None:
    deadlines, stock, rows = waste.deadlines, context.stock_cards, context.rows
    below = context.wastes[max(under, 0)]
    card = context.talon[max(last_of(load(waste.places)), 0)]
    for first in range(context.heights[0] + 1):
        for second in range(context.heights[1] + 1):
            by_first = int(deadlines[first - 1, second]) if first else 0
            by_second = int(deadlines[first, second - 1]) if second else 0
            deadline = max(by_first, by_second) & ~1
            before = union(column_cards(context, first, second), load(waste.cards))
            earliest = max(context.earliest[0, first], context.earliest[1, second], deadline >> 1)
            if under >= 0:
                cursor = last_cursor(int(below.deadlines[first, second]))
                while cursor >= earliest and not has_place(
                    union(before, load(stock[cursor])), card, rows
                ):
                    cursor -= 1
                context.shop.work += (below.deadlines[first, second] // 2 - cursor) >> 3
            else:
                cursor = -1 if first + second else context.talon_size
            if cursor >= earliest:
                deadline = 2 * cursor + 1
            else:
                talon = union(load(waste.cards), load(stock[deadline >> 1]))
                if (by_first > deadline and _has_room(context, talon, 0, first, second)) or (
                    by_second > deadline and _has_room(context, talon, 1, first, second)
                ):
                    deadline += 1
            deadlines[first, second] = deadline
        context.shop.work += context.heights[1] >> 1
