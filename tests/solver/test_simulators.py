"""Each family's simulator keeps its contract: the engine's moves, and no peeking."""

from functools import cache
from random import Random

import numpy as np
import pytest

from backbone.engine import Game, Kind
from backbone.kernels.jit import entry
from backbone.kernels.network import FIRST_FEATURE, MOST_FEATURES, Features, stored_network
from backbone.kernels.vectors import WIDTH
from backbone.players.fair.knowledge import remember
from backbone.solver.blanks import BLANK
from backbone.solver.families.backbone.encoding import card_numbers
from backbone.solver.families.braid import forecast_features as forecast
from backbone.solver.families.registry import simulator_of
from backbone.solver.families.simulator import DRAW_UNKNOWN, SHOWS_BLANK
from backbone.solver.search.contract import MAX_STEPS, MoveLog
from tests.support.sampling import slow
from tests.support.strategies import FAMILIES, random_game
from tools.harness.careless import careless_move

every_family = pytest.mark.parametrize("family", FAMILIES)
with_and_without_memory = pytest.mark.parametrize("memory", [True, slow(False)])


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
            if now == SHOWS_BLANK or (now == DRAW_UNKNOWN and step == turn):
                reveal(state, context, log)
            elif count:
                play(state, context, step, log)

    return entry(walk, *simulator.kernels)


def walked(position, pack, memory, choices=()):
    simulator = simulator_of(position.rules.family)
    start = simulator.encode(position, position.unknown_cards(), None, memory)
    log = MoveLog.empty(is_recording=True)
    groups = features_of(simulator, start, pack, choices, log)
    decode = simulator.encode(position, pack[::-1], None).decode  # It names drawn cards.
    return groups, list(decode(log.to_list()))


def features_of(simulator, start, pack, choices=(), log=None):
    features, log = Features.new(), MoveLog.empty(is_recording=True) if log is None else log
    arrays = np.array([card.code for card in pack], np.int8), features, np.array(choices, np.int64)
    walker(simulator)(start.roots[0], start.context, *arrays, np.empty(MAX_STEPS, np.int32), log)
    return [
        list(zip(rows[:count], amounts[:count], strict=True))
        for rows, amounts, count in zip(
            features.rows, features.amounts, features.counts, strict=True
        )
    ]


def known_position(game, memory):
    known = remember(game).positions[-1]
    return known if memory else known.with_piles({"s": (BLANK,) * len(known.piles["s"])})


def unseen_in_order(game, known):
    """The true cards, in the order that `deal_unseen` takes them."""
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
    simulator = simulator_of(family)
    players_rows = simulator.networks[simulator.network(memory=False)]
    for name, rows in [*simulator.networks.items(), (simulator.network(memory=True), players_rows)]:
        assert stored_network(name).shape == (rows, WIDTH)
        assert np.isfinite(stored_network(name)).all()


@with_and_without_memory
@every_family
def test_features_stay_in_bounds_and_ignore_the_order_of_unseen_cards(family, memory):
    rows = max(simulator_of(family).networks.values())
    for game, rng in careless_games(family):
        known = known_position(game, memory)
        pack = unseen_in_order(game, known)
        groups, _ = walked(known, pack, memory)
        assert groups == walked(known, rng.sample(pack, len(pack)), memory)[0]
        assert all(len(group) < MOST_FEATURES for group in groups)
        assert all(FIRST_FEATURE <= row < rows for group in groups for row, _ in group)


@pytest.mark.parametrize("family", ["backbone", "braid", "well"])
def test_without_memory_the_features_ignore_the_order_of_a_stock_that_was_seen(family):
    """That is what the kernels hold once they have redealt."""
    shuffled = 0
    for game, rng in careless_games(family):
        known = known_position(game, memory=True)
        stock, pack = known.piles["s"], unseen_in_order(game, known)
        other = known.with_piles({"s": tuple(rng.sample(stock, len(stock)))})
        assert walked(known, pack, memory=False)[0] == walked(other, pack, memory=False)[0]
        shuffled += other.piles["s"] != stock
    assert shuffled >= 3


def test_backbones_features_do_not_depend_on_the_waste_whose_tables_are_kept():
    simulator = simulator_of("backbone")
    for deal in range(1, 7):
        game = Game.deal("backbone-one-pass", deal)
        for _ in range(5 * deal):
            game.play("draw")
        known = known_position(game, memory=True)
        waste, pack = known.piles["w"], unseen_in_order(game, known)
        start = simulator.encode(known, pack, None)
        other = known.with_piles({"w": waste[:2] + waste[2:][::-1]})
        first = features_of(simulator, start, pack)
        start.context.talon[: len(waste)] = card_numbers(other.piles["w"])
        assert features_of(simulator, start, pack) == walked(other, pack, memory=True)[0]
        assert features_of(simulator, start, pack) != first


def forecast_of(position):
    """Count the cards that Braid's forecast sends home in time, and those that it finds late."""
    groups, _ = walked(position, position.unknown_cards(), memory=True)
    rows = (
        row for group in groups for row, _ in group if forecast._OUTCOME <= row < forecast._WAIT
    )
    late = [(row - forecast._OUTCOME) % forecast._OUTCOMES >= forecast._SPARES for row in rows]
    return late.count(False), late.count(True)


def test_braids_forecast_accounts_for_every_card_and_ends_though_the_pack_is_incomplete():
    for game, _ in careless_games("braid"):
        known = known_position(game, memory=True)
        home = sum(len(known.piles[name]) for name in known.rules.names(Kind.FOUNDATION))
        assert sum(forecast_of(known)) == sum(map(len, known.piles.values())) - home
    one_round, five_rounds = (Game.deal("braid", 1, redeals=n).position for n in (0, 4))
    assert forecast_of(one_round)[1] > forecast_of(five_rounds)[1]
    assert sum(forecast_of(five_rounds.with_piles({"s": ()}))) == 103


@with_and_without_memory
@every_family
def test_with_the_true_cards_dealt_every_step_is_legal(family, memory):
    made = 0
    for game, rng in careless_games(family):
        known, choices = known_position(game, memory), [rng.randrange(999) for _ in range(150)]
        _, moves = walked(known, unseen_in_order(game, known), memory, choices)
        for move in moves:
            game.play(move)
        made += len(moves)
    assert made > 1000
