"""Writes a position into the records that the kernels read."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from backbone.engine import Card, Kind, Position
from backbone.solver.backbone.cardsets import SUIT_BITS, Cards
from backbone.solver.backbone.model import CONTEXT, STATE
from backbone.solver.backbone.shifts import MAX_FOLDED, MEMO_SIZE
from backbone.solver.backbone.suit import HIGH_SHIFT, KING, LANE_BITS, LOW_SHIFT, canonical
from backbone.solver.backbone.talon import places_below
from backbone.solver.family import Record, new_record
from backbone.solver.jit import sparse_memory


class Method(NamedTuple):
    """How a search treats moves among the rows. `shifts` explains the fields."""

    spare_rows: int
    reach: int
    breaks_ties: bool = True
    fold_limit: int = MAX_FOLDED
    pruned: bool = True
    memo_mask: int = MEMO_SIZE - 1


def new_context(method: Method, network: Record) -> Record:
    """Make a context for `encode` to fill."""
    if method.memo_mask == MEMO_SIZE - 1:
        context = new_record(CONTEXT)
    else:
        # A short search touches little of it.
        context = np.frombuffer(sparse_memory(CONTEXT.itemsize), CONTEXT)[0]
    context["network"] = network
    for name, setting in method._asdict().items():
        context["shop"][name] = setting
    return context


def encode(position: Position, context: Record) -> Record:
    """Write a position's rules and cards into a context, and return the root state."""
    piles, options = position.piles, position.rules.options
    talon = _numbers(piles["w"] + piles["s"][::-1])
    columns = _numbers(piles["r1"] + piles.get("c", ())), _numbers(piles.get("r2", ()))

    context["rows"] = options["rows"]
    context["reserve_to_space"] = options["reserve_to_space"]
    context["shop"]["take_back"] = options["take_back"]
    context["talon_size"] = len(talon)
    context["talon"][: len(talon)] = talon
    context["open_height"] = len(piles["r1"])
    for index, column in enumerate(columns):
        context["columns"][index, : len(column)] = column
        context["column_cards"][index, : len(column) + 1] = _running_sets(column)

    root = new_record(STATE)
    root["layouts"] = [_layout(position, suit) for suit in range(4)]
    root["rows"] = sum(bool(piles[name]) for name in position.rules.names(Kind.ROW))
    root["left"] = root["pass_cards"] = places_below(len(talon))
    root["talon_cards"] = _running_sets(talon)[-1]
    root["cursor"] = len(piles["w"])
    root["heights"] = context["heights"] = [len(column) for column in columns]
    root["redeals"] = context["redeals"] = position.redeals_left
    return root


def _numbers(cards: Sequence[Card]) -> list[int]:
    return [card.suit * SUIT_BITS + card.rank - 1 for card in cards]


def _running_sets(cards: list[int]) -> list[Cards]:
    def add(held: Cards, card: int) -> Cards:
        return held[0] | 1 << card, held[1] | held[0] & 1 << card

    return list(accumulate(cards, add, initial=(0, 0)))


def _layout(position: Position, suit: int) -> int:
    low, high = sorted(len(position.piles[name]) for name in position.rules.foundations_of(suit))
    layout = low << LOW_SHIFT | high << HIGH_SHIFT
    rows = [position.piles[name] for name in position.rules.names(Kind.ROW)]
    # Taken in order of rank, a run that doesn't fit the first lane always fits the second.
    for top, size in sorted(
        (row[-1].rank, len(row)) for row in rows if row and row[0].suit == suit
    ):
        cards = ((1 << size) - 1) << (top - 1)
        run = cards | (cards & cards >> 1) << KING
        layout |= run << LANE_BITS if layout & cards else run
    return canonical(layout)
