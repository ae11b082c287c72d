"""A review's better move goes on until its point is made, and so does the puzzle."""

from functools import cache

from backbone import Game, Move, hint, solve
from backbone.coach.oracle import Oracle
from backbone.coach.review.finding import review
from backbone.coach.review.puzzle import Outcome, judge_try
from backbone.engine import DRAW
from backbone.players.fair import play_out
from tests.support.pinned import recorded_game


@cache
def puzzle(name):
    """A lost game up to its turning point, the mistake, and its better moves."""
    game = recorded_game(name)
    found = review(game, 60)
    better = [Move.parse(text) for text in found.mistake.better]
    return game.up_to(found.turning_point - 1), found.mistake, better


def outcomes(game, mistake, line):
    oracle = Oracle()
    return [judge_try(game, mistake, line[:at], [line[at]], oracle) for at in range(len(line))]


def test_the_puzzle_of_a_losing_draw_ends_when_that_draw_no_longer_loses():
    game, mistake, better = puzzle("backbone-16-lost")
    assert (mistake.played, len(better) > 1) == ("draw", True)
    *first, last = outcomes(game, mistake, better)
    assert (set(first), last) == ({Outcome.RIGHT_SO_FAR}, Outcome.RIGHT)
    assert outcomes(game, mistake, [better[0], DRAW])[-1] in (Outcome.SAME, Outcome.WRONG)
    (after := game.up_to(game.move_count)).play(*better, DRAW)
    assert solve(after.position).verdict == "winnable"


def test_a_long_rescue_ends_with_the_card_saved_and_a_warning():
    game, mistake, better = puzzle("backbone-11-lost")
    (after := game.up_to(game.move_count)).play(*better)
    assert all(card is not game.position.piles["w"][-1] for card in after.position.piles["w"])
    assert len(better) < 16
    assert solve(after.position).verdict == "winnable"
    assert outcomes(game, mistake, better)[-1] is Outcome.RIGHT_BUT_NO_DRAW


def test_a_move_that_the_hint_chose_is_never_a_mistake():
    advised = 0
    games = [Game.deal("backbone-one-pass", deal) for deal in (1, 2)]
    for game in (recorded_game("casket-before-hint"), *games):
        start = game.move_count
        play_out(game)
        found = review(game, 0.3)
        if found.turning_point and found.turning_point > start:
            assert (found.mistake.blame, found.mistake.advised) == ("luck", True)
            assert str(hint(game.up_to(found.turning_point - 1)).move) == found.mistake.played
            advised += 1
    assert advised


def test_after_a_harmless_move_the_better_ones_are_still_right():
    game, mistake, better = puzzle("one-pass-440-lost")
    sideways = next(it for it in game.legal_moves() if it.source[0] == it.target[:1] == "f")
    first, *rest = outcomes(game, mistake, [sideways, *better])
    assert (first, rest) == (Outcome.HARMLESS, outcomes(game, mistake, better))
    assert len(better) > 1
