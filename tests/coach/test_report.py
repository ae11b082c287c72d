"""Accuracy and key choices: they measure the moves, and never the luck."""

from itertools import count
from statistics import fmean

import pytest

from backbone import Game
from backbone.coach.oracle import Interrupted
from backbone.coach.report import assessing
from backbone.coach.report.accuracy import COSTLY_LOSS, accuracy, choices
from backbone.coach.report.assessing import assess, coach_score
from backbone.coach.report.assessment import KeyChoice
from backbone.coach.review.blame import judged_move
from backbone.players.fair import fair_move, play_out
from tests.support.pinned import lost_game
from tests.support.sampling import slow
from tools.harness.careless import play_carelessly

# A Braid turns on its direction, which a careless player gets right every other time.
SLOW_GAMES = {"backbone": 1, "braid": 5, "casket": 1, "well": 1}


def careless(name="fort", deal=5, moves=50):
    return play_carelessly(Game.deal(name, deal), moves=moves)


@pytest.mark.parametrize(
    ("name", "games"),
    [("fort", 1), *(pytest.param(*it, marks=pytest.mark.slow) for it in SLOW_GAMES.items())],
)
def test_good_play_scores_higher_than_careless_play(name, games):
    good = Game.deal(name, 2)
    while good.move_count < 60 and (move := fair_move(good, 7, memory=False)):
        good.play(move)
    assert accuracy(good) >= 95
    assert fmean(accuracy(careless(name, 1 + n, 100)) for n in range(games)) <= 80


def test_cards_that_have_not_shown_change_nothing():
    game = careless()
    assert assess(game.sample(1).to_record()) == assess(game.to_record())
    assert assess(game.to_record()).accuracy == accuracy(game) < 100


def test_no_real_choice_gives_no_accuracy():
    game = careless()
    assert accuracy(game.up_to(0)) is None
    found = assess(game.to_record(), tuple(range(game.move_count)))
    assert (found.accuracy, found.helped, found.key_choices) == (None, game.move_count, ())


def test_a_move_made_with_help_costs_nothing():
    game = careless()
    costly = tuple(at for at, it in enumerate(choices(game)) if it and it.loss)
    assert assess(game.to_record(), costly).accuracy == 100


def test_one_blunder_that_ends_the_game_is_a_low_accuracy_and_a_key_choice():
    game = lost_game("direction")
    found = assess(game.to_record())
    (missed,) = (it for it in found.key_choices if not it.is_found)
    assert found.accuracy < 60
    assert found.has_enough_choices
    assert game.positions[missed.count + 1].direction != game.positions[missed.count].direction


def test_key_choices_agree_with_a_review():
    game = careless(deal=1, moves=100)
    found = assess(game.to_record()).key_choices
    assert {it.is_found for it in found} == {True, False}
    assert assess(game.to_record()).breaches
    for choice in found:
        played, before = game.moves[choice.count], game.up_to(choice.count)
        assert (judged_move(before, played).blame == "mistake") != choice.is_found


@pytest.mark.parametrize(("missed", "shown"), [(0, (0, 3)), (2, (2, 3)), (4, (4, 2)), (9, (5, 1))])
def test_found_choices_never_crowd_out_missed_ones(missed, shown):
    obvious = [KeyChoice(10 * at, True, "draw", (0.9, 0)) for at in range(8)]
    subtle = [KeyChoice(10 * at + 5, False, "draw", (0.9, 0.7)) for at in range(missed)]
    kept = [it.is_found for it in assessing._biggest(obvious + subtle)]
    assert (kept.count(False), kept.count(True)) == shown


def test_interrupted_work_goes_on_where_it_stopped():
    record, calls = careless().to_record(), count()
    whole = assess(record)
    assessing._assessor.cache_clear()

    def interrupt():
        next(calls)
        raise Interrupted

    def finished(work):
        while True:
            try:
                return work()
            except Interrupted:
                continue

    assert finished(lambda: assess(record, (), interrupt)) == whole
    assert next(calls) == whole.choices
    play_out(game := Game.deal("fort", 4))
    assert finished(lambda: coach_score(game.up_to(0).to_record(), interrupt)) == game.score


@pytest.mark.parametrize("deal", [13, *map(slow, range(14, 20))])
def test_following_the_hints_makes_no_slip_even_where_the_table_prefers_another_move(deal):
    play_out(game := Game.deal("very-well", deal))
    assert [it.game.move_count for it in choices(game) if it and it.loss >= COSTLY_LOSS] == []
