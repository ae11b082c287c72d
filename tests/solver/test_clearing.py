"""Backbone's table of the cheapest orders of clearing, against trying every order."""

from functools import reduce
from random import Random

import pytest

from backbone import Card, Game
from backbone.solver.families.backbone import clearing
from backbone.solver.families.registry import simulator_of
from backbone.solver.families.rows.card_sets import NO_CARDS, with_card
from backbone.solver.families.rows.gaps import could_build, rows_needed


def costs_of_every_order(context, waste, first, second):
    """Each pile is listed bottom first."""
    piles = waste, first, second
    if not any(piles):
        yield 0
    missing = reduce(with_card, (*waste, *first, *second), NO_CARDS)
    for at, pile in enumerate(piles):
        if not pile or (at == 2 and len(first) > context.open_height):
            continue
        spare = min(max(context.rows - rows_needed(missing, pile[-1]), -3), 3)
        is_barred = at and not context.reserve_to_space and not could_build(missing, pile[-1])
        cost = clearing._COSTS[-1 if is_barred else 3 - spare]
        rest = (each[:-1] if n == at else each for n, each in enumerate(piles))
        yield from (cost + it for it in costs_of_every_order(context, *rest))


@pytest.mark.parametrize("reserve_to_space", [True, False])
def test_the_table_has_the_cheapest_order_though_the_waste_keeps_changing(reserve_to_space):
    rng, found = Random(1), set()
    start = Game.deal("backbone", 1, rows=4, reserve_to_space=reserve_to_space).position
    for _ in range(8):
        codes = rng.sample([*range(13, 39)] * 2, 12)
        cards = [Card.from_code(code) for code in codes]
        position = start.with_piles({"r1": cards[:2], "r2": cards[2:4], "c": cards[4:5]})
        context = simulator_of("backbone").encode(position, (), None, False).context
        columns = [[int(it) for it in context.columns[n][: context.heights[n]]] for n in (0, 1)]
        for _ in range(4):
            waste = [codes[5], *rng.sample(codes[6:], rng.randrange(3))]
            context.buried[: len(waste)] = waste[::-1]
            clearing.tabulate_clearing(context, len(waste))
            cost = clearing.cost_of(context.clearing[len(waste), *map(len, columns)])
            assert cost == min(costs_of_every_order(context, waste, *columns))
            found.add(cost)
    assert len(found) > 10
