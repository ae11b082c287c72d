"""A family searches all that the engine offers, and nothing that its tables can't hold."""

from random import Random

import pytest

from backbone.engine import CATALOGUE, Game, Position
from backbone.solver import solve
from backbone.solver.families.registry import package_of
from tests.support.strategies import FAMILIES, random_game
from tools.harness.careless import careless_move


def moved(game, source, target, count):
    position = Game.deal(game, 1).position
    cards, under = position.piles[source], position.piles[target]
    return position.with_piles({source: cards[count:], target: under + cards[:count]})


@pytest.mark.parametrize("family", FAMILIES)
def test_every_option_of_the_engine_is_supported(family):
    supported = package_of(family).LIMITS.options
    for option in CATALOGUE[family].rules_class.known_options:
        assert set(range(option.low, option.high + 1)) <= set(supported[option.name])


@pytest.mark.parametrize("family", FAMILIES)
def test_positions_from_play_are_supported(family):
    rng = Random(family)
    for _ in range(5):
        game = random_game(rng, family)
        while game.move_count < 200 and (move := careless_move(rng, game.position)):
            game.play(move)
        assert all(map(package_of(family).LIMITS.supports, game.positions))


@pytest.mark.parametrize("family", FAMILIES)
def test_an_option_that_the_family_does_not_know_is_unknown(family, monkeypatch):
    package = package_of(family)
    position = Game.deal(family, 1).position
    for options in ({}, dict.fromkeys(package.LIMITS.options, (99,))):
        monkeypatch.setattr(package, "LIMITS", package.LIMITS._replace(options=options))
        assert solve(position, nodes=50_000).verdict == "unknown"


@pytest.mark.parametrize(
    "change",
    [
        ("braid", "s", "b", 20),
        ("fort", "s", "h1", 1),
        ("well", "s", "r1", 10),
        ("well", "s", "t1", 5),
        ("backbone", "s", "r1", 10),
        ("backbone", "s", "t1", 5),
        ("casket", "s", "w", 2),
    ],
)
def test_a_pile_that_no_game_could_have_is_unknown(change):
    result = solve(moved(*change), nodes=50_000)
    assert (result.verdict, result.nodes) == ("unknown", 0)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_wrong_pack_or_round_is_unknown(family):
    position = Game.deal(family, 1).position
    stock = position.piles["s"]
    for wrong in (
        position.with_piles({"s": stock[1:]}),
        position.with_piles({"s": stock[:1] * len(stock)}),
        Position(position.rules, dict(position.piles), 9, position.base_rank),
    ):
        assert solve(wrong, nodes=50_000).verdict == "unknown"
