"""When Well's cards come free, by the kernels and by drawing through the engine."""

from collections import defaultdict
from random import Random

import pytest

from backbone.engine import DRAW, REDEAL, Game, Kind
from backbone.solver.families.well.model import CODES
from backbone.solver.families.well.simulator import encode_position
from backbone.solver.families.well.timing import find_free_times
from tools.harness.careless import play_carelessly


def waste_tops(position):
    """Draw to the end of this round and the next, and list when each card is dealt on top."""
    wastes, rounds = position.rules.names(Kind.WASTE), [defaultdict(set), defaultdict(set)]
    for pile in filter(None, map(position.piles.get, wastes)):
        rounds[0][pile[-1].code].add(0)
    for found, draw in zip(rounds, (1, 0), strict=True):
        while position.piles["s"]:
            before, position = position, position.play(DRAW)
            for name in wastes:
                if len(position.piles[name]) > len(before.piles[name]):
                    found[position.piles[name][-1].code].add(min(draw, 62))
            draw += 1
        if REDEAL in position.legal_moves():
            position = position.play(REDEAL)
    return rounds


@pytest.mark.parametrize("game_id", ["well", "very-well"])
def test_each_card_is_free_when_the_engine_deals_it_or_always_if_it_is_on_the_table(game_id):
    rounds_met = set()
    for deal in range(1, 40):
        game = Game.deal(game_id, deal, redeals=1 + deal % 4, reserve=1 + deal % 15)
        play_carelessly(game, Random(deal), 0.5, 4 * deal)
        position = game.position
        (state,), context, _ = encode_position(position, (), None)
        find_free_times(state, context, context.timing)
        names = [name for name in position.piles if name[0] in "tor" and position.piles[name]]
        on_the_table = {position.piles[name][-1].code for name in names}
        masks = context.timing.this_round, context.timing.next_round
        for mask, draws in zip(masks, waste_tops(position), strict=True):
            for card in range(CODES):
                wanted = range(63) if card in on_the_table else draws[card]
                assert mask[card] == sum(1 << draw for draw in wanted), (deal, card)
        rounds_met.add(position.round)
    assert len(rounds_met) >= 3
