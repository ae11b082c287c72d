"""The learned fair players of Casket and Well, and the network that they share."""

from random import Random

import numpy as np
import pytest

from backbone.coach.fair import casket, play_out, well
from backbone.coach.fair.knowledge import remember
from backbone.coach.fair.learned.lookahead import CARDS
from backbone.coach.fair.learned.network import BIAS, MIXING, OUTPUT, TABLE, Layers, Marks, judge
from backbone.coach.fair.learned.training import Lesson, build_self_play, study
from backbone.engine import Game
from backbone.solver.jit import entry
from backbone.solver.lanes import WIDTH
from strategies import random_game, random_move

PLAYERS = {"casket": casket.PLAYER, "well": well.PLAYER}
every_player = pytest.mark.parametrize("player", PLAYERS.values(), ids=PLAYERS)


def plain_odds(weights, marks):
    owners, rows = (marks[field][: marks["count"]] for field in ("owners", "rows"))
    sums = [weights[rows[(owners == suit) | (owners == TABLE)]].sum(0) for suit in range(4)]
    mixed = weights[BIAS] + np.maximum(sums, 0).sum(0) @ weights[MIXING : MIXING + WIDTH]
    return np.maximum(mixed, 0) @ weights[OUTPUT]


def lessons_from(player, deal):
    memory = remember(Game.deal(player.family, deal))
    pack = np.random.default_rng(deal).permutation([card.code for card in memory.unseen])
    lessons = np.zeros(2000, Lesson.DTYPE)
    mind = player.seated(memory.positions[0], player.weights, player.reach)
    score, count = build_self_play(player.senses)(mind, pack, lessons, 0)
    return score, lessons[:count]


@pytest.fixture(scope="module")
def lessons():
    """Those of a game of Casket that the player won."""
    games = (lessons_from(casket.PLAYER, deal) for deal in range(1, 6))
    return next(lessons for score, lessons in games if score == CARDS)


@every_player
def test_the_weights_fit_the_marks(player):
    assert player.weights.shape == (player.rows, WIDTH)
    assert np.isfinite(player.weights).all()


def test_the_compiled_network_agrees_with_plain_arithmetic(lessons):
    compiled, weights = entry(judge.py_func), casket.PLAYER.weights
    for marks in lessons["marks"]:
        odds = compiled(weights, marks, Layers.new())
        assert odds == pytest.approx(plain_odds(weights, marks), abs=1e-3)


def test_self_play_credits_a_win(lessons):
    assert lessons["target"][-1] == 1
    assert ((lessons["target"] > 0) & (lessons["target"] <= 1)).all()
    assert lessons["is_choice"].sum() > 80


def test_study_brings_the_network_to_its_targets(lessons):
    lessons = lessons[::10].copy()
    lessons["target"] = np.resize([0.1, 0.9], len(lessons))
    weights = casket.PLAYER.weights.copy()
    study(weights, lessons, np.tile(np.arange(len(lessons)), 500), np.zeros(2, Layers.DTYPE), 0.005)
    odds = np.array([plain_odds(weights, marks) for marks in lessons["marks"]])
    assert 1 / (1 + np.exp(-odds)) == pytest.approx(lessons["target"], abs=0.05)


@every_player
def test_marks_stay_within_the_weights_under_any_options(player):
    describe, rng = entry(player.senses.describe.py_func), Random(player.family)
    for number in range(30):
        game = random_game(rng, player.family)
        while game.move_count < 250 and (move := random_move(rng, game.position)):
            # Every third game buries all it can, which takes the most marks.
            burying = [each for each in game.legal_moves() if each.target[:1] in ("", "r")]
            game.play(burying[0] if burying and number % 3 == 0 else move)
            if game.move_count % 10 == 0:
                marks = Marks.new()
                describe(*player.encode(remember(game).positions[-1]), marks)
                rows = marks["rows"][: marks["count"]]
                assert marks["count"] < len(marks["rows"])
                assert MIXING + WIDTH <= rows.min() <= rows.max() < player.rows


@pytest.mark.parametrize(
    ("game", "deals", "least"), [("casket", 12, 10), ("well", 20, 3), ("very-well", 10, 5)]
)
def test_it_wins_its_share(game, deals, least):
    assert sum(play_out(Game.deal(game, deal)) for deal in range(1, deals + 1)) >= least
