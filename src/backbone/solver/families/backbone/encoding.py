"""Writes a position into the records that the kernels read."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from backbone.engine import Card, Kind, Position
from backbone.kernels.jit import sparse_memory
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.places import places_below, store_places
from backbone.solver.families.backbone.workspace import MEMO_SIZE, MacroSettings
from backbone.solver.families.rows.card_sets import NO_CARDS, Cards, number_of, store_cards
from backbone.solver.families.rows.encoding import packed_suits


def new_context(settings: MacroSettings) -> Context:
    """Make a context for `encode` to fill."""
    if settings.memo_mask == MEMO_SIZE - 1:
        context = Context.new()
    else:
        # A short search touches little of it.
        context = np.frombuffer(sparse_memory(Context.DTYPE.itemsize), Context.DTYPE)[0]
    for name, setting in settings._asdict().items():
        setattr(context.workspace, name, setting)
    return context


def encode(position: Position, context: Context) -> State:
    """Write a position's rules and cards into a context, and return the root state.

    The simulator may use a context again, as it keeps no deadlines.
    """
    piles, options = position.piles, position.rules.options
    talon = card_numbers(piles["w"] + piles["s"][::-1])
    columns = card_numbers(piles["r1"] + piles.get("c", ())), card_numbers(piles.get("r2", ()))

    context.rows = options["rows"]
    context.reserve_to_space = bool(options["reserve_to_space"])
    context.workspace.take_back = position.rules.take_back
    context.talon_size = len(talon)
    context.talon[: len(talon)] = talon
    context.tabulated_pass.low = -1  # No pass is like this, so the stock is tabulated anew.
    context.clearing_size = 0
    store_cards(context.stock_cards[len(talon)], NO_CARDS)
    context.open_height = len(piles["r1"])
    for index, column in enumerate(columns):
        context.columns[index][: len(column)] = column
        context.column_cards[index][: len(column) + 1] = running_sets(column)

    root = State.new()
    root.suits[:] = packed_suits(position)
    root.rows = sum(bool(piles[name]) for name in position.rules.names(Kind.ROW))
    store_places(root.left, places_below(len(talon)))
    root.this_pass = root.left
    root.cursor = len(piles["w"])
    root.heights[:] = context.heights[:] = [len(column) for column in columns]
    root.redeals = context.redeals = position.redeals_left
    return root


def card_numbers(cards: Sequence[Card]) -> list[int]:
    return [number_of(card.code) for card in cards]


def running_sets(cards: list[int]) -> list[Cards]:
    """List the sets of the first 0, 1, 2… of these cards."""

    def add(held: Cards, card: int) -> Cards:
        return Cards(held.once | 1 << card, held.twice | held.once & 1 << card)

    return list(accumulate(cards, add, initial=NO_CARDS))
