"""Which of the talon's cards are left, and what the columns hold. `model` explains the terms."""

from backbone.solver.backbone.cardsets import Cards, load, store, union, with_card
from backbone.solver.bits import count_bits, highest_bit
from backbone.solver.family import Array, Record
from backbone.solver.jit import kernel

_WORD = 52

Places = tuple[int, int]


@kernel
def places_below(place: int) -> Places:
    """Return the set of the talon's places before this one."""
    return (1 << min(place, _WORD)) - 1, (1 << max(place - _WORD, 0)) - 1


@kernel
def toggled(places: Places, place: int) -> Places:
    if place < _WORD:
        return places[0] ^ 1 << place, places[1]
    return places[0], places[1] ^ 1 << (place - _WORD)


@kernel
def holds(places: Array, place: int) -> bool:
    return bool(places[place // _WORD] >> place % _WORD & 1)


@kernel
def waste_of(state: Record) -> Places:
    drawn = places_below(state.cursor)
    return state.left[0] & drawn[0], state.left[1] & drawn[1]


@kernel
def size_of(places: Places) -> int:
    return count_bits(places[0]) + count_bits(places[1])


@kernel
def last_of(places: Places) -> int:
    """Return the highest place of a set, or -1."""
    return _WORD + highest_bit(places[1]) if places[1] else highest_bit(places[0])


@kernel
def column_cards(context: Record, first: int, second: int) -> Cards:
    """Return the cards in the columns when they have these heights."""
    return union(load(context.column_cards[0, first]), load(context.column_cards[1, second]))


@kernel
def is_free(context: Record, column: int, first: int, second: int) -> bool:
    """Say whether a column, at these heights, has a card that may move."""
    return bool(second > 0 and first <= context.open_height if column else first > 0)


@kernel
def lay_out_stock(state: Record, context: Record) -> None:
    """Make `context.stock_cards` true of this state's pass."""
    if load(context.stock_pass) != load(state.pass_cards):
        store(context.stock_pass, load(state.pass_cards))
        cards = load(context.stock_cards[context.talon_size])
        for place in range(context.talon_size - 1, -1, -1):
            if holds(state.pass_cards, place):
                cards = with_card(cards, context.talon[place])
            store(context.stock_cards[place], cards)
