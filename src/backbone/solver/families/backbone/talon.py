"""What the stock, the waste and the columns hold. `model` explains the terms."""

from backbone.kernels.jit import kernel
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.places import (
    Places,
    holds,
    load_places,
    places_below,
    store_places,
)
from backbone.solver.families.rows.card_sets import Cards, load_cards, store_cards, union, with_card


@kernel
def waste_of(state: State) -> Places:
    drawn = places_below(state.cursor)
    return Places(state.left.low & drawn.low, state.left.high & drawn.high)


@kernel
def column_cards(context: Context, first: int, second: int) -> Cards:
    """Return the cards in the columns when they have these heights."""
    sets = context.column_cards
    return union(load_cards(sets[0, first]), load_cards(sets[1, second]))


@kernel
def column_top(context: Context, column: int, first: int, second: int) -> int:
    """Return the card that a column offers at these heights, or -1."""
    height = second if column else first
    is_blocked = column == 1 and first > context.open_height
    return context.columns[column, height - 1] if height and not is_blocked else -1


@kernel
def stock_cards(context: Context, cursor: int) -> Cards:
    """Return the cards still to be drawn, in the pass last given to `tabulate_stock`."""
    return load_cards(context.stock_cards[cursor])


@kernel
def tabulate_stock(state: State, context: Context) -> None:
    """Make `stock_cards` true of this state's pass."""
    if load_places(context.tabulated_pass) != load_places(state.this_pass):
        store_places(context.tabulated_pass, load_places(state.this_pass))
        cards = stock_cards(context, context.talon_size)
        for place in range(context.talon_size - 1, -1, -1):
            if holds(state.this_pass, place):
                cards = with_card(cards, context.talon[place])
            store_cards(context.stock_cards[place], cards)
