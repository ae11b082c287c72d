"""The advice in the rules is what the measurements bear out."""

import json
import re
from random import Random

import pytest

from backbone.coach.lessons.maxims import Figure, Finding, Maxim, taught
from backbone.engine import CATALOGUE, Game
from backbone.players import learner as player
from backbone.wording import guide
from tools.data import maxims as measuring

FAMILIES = sorted({game.family for game in CATALOGUE.values()})
STORED = json.loads(measuring.PATH.read_bytes())


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_advice_quotes_its_games_figures_and_only_clear_ones(game_id):
    assert list(STORED[game_id]) == list(player.maxims_of(CATALOGUE[game_id].family))
    told = guide(CATALOGUE[game_id].rules(), game_id)
    for line, finding in zip(told.advice, taught(game_id), strict=True):
        stored = STORED[game_id][finding.maxim]
        scale, (with_it, without, error) = (
            (100, stored["wins"]) if "raised wins" in line else (1, stored["score"])
        )
        assert with_it - without > 3 * error
        (quoted,) = re.findall(r"from (\d+) to (\d+)", line)
        assert list(map(int, quoted)) == pytest.approx([scale * without, scale * with_it], abs=1)
        assert str(stored["deals"]) in told.advice_source


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_has_advice(family):
    assert len(guide(CATALOGUE[family].rules()).advice) >= 2


def test_a_maxim_that_may_be_chance_or_costs_wins_is_not_advised():
    def is_advised(wins, score):
        return Finding(Maxim.JOIN_ROWS, 600, Figure(*wins), Figure(*score)).is_proven

    assert is_advised((0.5, 0.4, 0.02), (80, 80, 1))
    assert is_advised((0, 0, 0), (30, 20, 1))
    assert not is_advised((0.5, 0.45, 0.02), (82, 80, 1))
    assert not is_advised((0.4, 0.5, 0.02), (90, 80, 1))


def test_measuring_afresh_finds_the_largest_effect_again():
    found = measuring.measure("casket", 12)["sort_reserves"]["score"]
    stored = STORED["casket"]["sort_reserves"]
    with_it, without, error = stored["score"]
    error *= (stored["deals"] / 12) ** 0.5  # for a sample this small
    assert found.with_it > found.without
    assert found.with_it - found.without == pytest.approx(with_it - without, abs=3 * error)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_simple_player_sees_no_hidden_card(family):
    position, maxims, rng = Game.deal(family, 1).position, player.maxims_of(family), Random(1)
    while moves := player.next_moves(position, maxims):
        shuffled = {}
        for name, cards in position.piles.items():
            hidden = position.hidden_count(name)
            shuffled[name] = (*rng.sample(cards[:hidden], hidden), *cards[hidden:])
        assert player.next_moves(position.with_piles(shuffled), maxims) == moves
        for move in moves:
            position = position.play(move)
