"""Each family's simulator keeps its contract: the engine's moves, and no peeking."""

from functools import cache
from random import Random

import numpy as np
import pytest

from backbone.kernels.jit import entry
from backbone.kernels.network import FIRST_FEATURE, MOST_FEATURES, Features, stored_network
from backbone.kernels.vectors import WIDTH
from backbone.players.fair.knowledge import known_positions, remember
from backbone.solver.blanks import BLANK
from backbone.solver.families.registry import simulator_of
from backbone.solver.families.simulator import BLIND_TURN, SHOWS_BLANK
from backbone.solver.search.contract import MAX_STEPS, MoveLog
from tests.support.strategies import FAMILIES, random_game
from tools.harness.careless import careless_move

every_family = pytest.mark.parametrize("family", FAMILIES)


@cache
def walker(simulator):
    """Deal the unseen cards, describe the state, and play on at random."""
    deal_unseen, add_features, phase = (
        simulator.deal_unseen,
        simulator.add_features,
        simulator.phase,
    )
    list_steps, play, reveal = simulator.list_steps, simulator.play, simulator.reveal
    turn = simulator.turn_step

    def walk(state, context, pack, features, choices, steps, log):
        deal_unseen(state, context, pack)
        add_features(state, context, features)
        for choice in choices:
            now = phase(state, context)
            count = list_steps(state, context, steps)
            step = steps[choice % count] if count else -1
            if now == SHOWS_BLANK or (now == BLIND_TURN and step == turn):
                reveal(state, context, log)
            elif count:
                play(state, context, step, log)

    return entry(walk, *simulator.kernels)


def walked(game, pack, choices=()):
    simulator, memory = simulator_of(game.variant.family), remember(game)
    start = simulator.encode(memory.positions[-1], memory.unseen, None)
    features, log = Features.new(), MoveLog.empty(is_recording=True)
    arrays = np.array([card.code for card in pack], np.int8), features, np.array(choices, np.int64)
    walker(simulator)(start.roots[0], start.context, *arrays, np.empty(MAX_STEPS, np.int32), log)
    groups = [
        list(zip(rows[:count], amounts[:count], strict=True))
        for rows, amounts, count in zip(
            features.rows, features.amounts, features.counts, strict=True
        )
    ]
    decode = simulator.encode(
        memory.positions[-1], pack[::-1], None
    ).decode  # It names drawn cards.
    return groups, list(decode(log.to_list()))


def unseen_in_order(game):
    """The true cards, in the order that `deal_unseen` takes them."""
    *_, known = known_positions(game)
    hidden = {
        name: [card for card, seen in zip(pile, known.piles[name], strict=True) if seen is BLANK]
        for name, pile in game.position.piles.items()
    }
    return hidden.pop("s")[::-1] + [card for pile in hidden.values() for card in pile]


def careless_games(family):
    rng = Random(family)
    for number in range(30):
        game = random_game(rng, family)
        while game.move_count < 8 * number and (move := careless_move(rng, game.position)):
            # Every third game buries all that it can, which takes the most features.
            burying = [each for each in game.legal_moves() if each.target[:1] in ("", "r")]
            game.play(burying[0] if burying and number % 3 == 0 else move)
        yield game, rng


@every_family
def test_the_stored_networks_fit_the_features(family):
    for name, rows in simulator_of(family).networks.items():
        assert stored_network(name).shape == (rows, WIDTH)
        assert np.isfinite(stored_network(name)).all()


@every_family
def test_features_stay_in_bounds_and_ignore_the_order_of_unseen_cards(family):
    rows = max(simulator_of(family).networks.values())
    for game, rng in careless_games(family):
        pack = unseen_in_order(game)
        groups, _ = walked(game, pack)
        assert groups == walked(game, rng.sample(pack, len(pack)))[0]
        assert all(len(group) < MOST_FEATURES for group in groups)
        assert all(FIRST_FEATURE <= row < rows for group in groups for row, _ in group)


@every_family
def test_with_the_true_cards_dealt_every_step_is_legal(family):
    made = 0
    for game, rng in careless_games(family):
        _, moves = walked(game, unseen_in_order(game), [rng.randrange(999) for _ in range(150)])
        for move in moves:
            game.play(move)
        made += len(moves)
    assert made > 1000
