"""Chances see no hidden card, agree with the fair player, and are exact where there is a proof."""

from random import Random
from statistics import fmean

import pytest

from backbone import Game, analyse, fair_move, solve
from backbone.engine import DRAW, Position
from backbone.players.fair import Level, judge, play_out, position_chance
from backbone.players.fair.knowledge import remember
from backbone.players.fair.plans import plan_for
from tests.support.strategies import FAMILIES, played_at_random, with_unseen_reordered
from tools.harness.wins import won_game

every_family = pytest.mark.parametrize("family", FAMILIES)


def chances(game, level=Level.MEMORY):
    return [judge(game.up_to(count), level).chance for count in range(game.move_count + 1)]


@every_family
def test_every_legal_move_has_a_chance_and_the_fair_move_comes_first(family):
    rng = Random(family)
    for moves in (0, 20, 70, 160):
        game = played_at_random(rng, family, moves)
        ranked = analyse(game, seed=moves)
        found = [each.chance for each in ranked]
        assert sorted(str(each.move) for each in ranked) == sorted(map(str, game.legal_moves()))
        assert found == sorted(found, reverse=True)
        assert all(0 <= chance <= 1 for chance in found)
        if move := fair_move(game, seed=moves):
            assert ranked[0].move == move
        plan_for.cache_clear()
        assert analyse(with_unseen_reordered(game, rng), seed=moves) == ranked


@every_family
def test_the_end_of_a_win_is_certain(family):
    won = won_game(family)
    assert analyse(won) == []
    assert analyse(won.up_to(won.move_count - 3))[0].chance == 1
    assert chances(won)[-3:] == [1, 1, 1]
    assert judge(won, Level.TABLE).chance == 1


def test_only_drawing_throws_the_chance_away():
    game = Game.deal("backbone-plus", 1)
    while DRAW in game.legal_moves():
        game.play(DRAW)
    found = chances(game)
    assert found[0] > 0.6 > 0.05 > found[-10]
    assert solve(game.position).verdict == "unwinnable"
    assert {each.chance for each in analyse(game)} <= {0}


def test_a_direction_that_blocks_the_braid_has_no_chance():
    blocked = []
    for deal in range(1, 13):
        (position,) = remember(game := Game.deal("long-braid", deal)).positions
        for way in (1, -1):
            real, known = (
                Position(each.rules, dict(each.piles), 1, each.base_rank, way)
                for each in (game.position, position)
            )
            blocked.append(solve(real, nodes=5_000).verdict == "unwinnable")
            assert (position_chance(known) < 0.05) == blocked[-1]
    assert 4 < sum(blocked) < 20


def test_the_opening_chances_tell_the_games_apart():
    def mean(name):
        return fmean(chances(Game.deal(name, deal))[0] for deal in range(1, 21))

    assert 0.2 > mean("backbone-strict") < mean("backbone-one-pass") < 0.6 < mean("backbone-plus")
    assert mean("well") < 0.5 < mean("very-well")


@pytest.mark.parametrize(
    ("game", "deals", "least"),
    [
        ("backbone", 2, 2),
        ("braid", 2, 2),
        ("casket", 2, 2),
        ("very-well", 1, 1),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                ("backbone", 6, 5),
                ("backbone-plus", 6, 3),
                ("braid", 4, 4),
                ("fort", 3, 3),
                ("casket", 4, 3),
                ("braid", 8, 6),
                ("fort", 6, 5),
                ("casket", 12, 10),
                ("well", 25, 4),
                ("very-well", 10, 5),
            ]
        ),
    ],
)
def test_the_fair_player_wins_its_share(game, deals, least):
    assert sum(play_out(Game.deal(game, deal)) for deal in range(1, deals + 1)) >= least
