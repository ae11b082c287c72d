from bisect import bisect_left

import pytest

from backbone import Game, Verdict, solve
from backbone.coach.fair import play_out
from backbone.coach.oracle import Answer, Oracle
from backbone.coach.review import review
from backbone.coach.tasks import TASKS
from backbone.wording import review_summary
from pinned import thrown_game, won_game


def test_the_losing_move_is_found_with_one_that_keeps_the_win():
    game, last_winnable = thrown_game()
    found = review(game, seconds=60)
    assert (found.last_winnable, found.first_unwinnable) == (last_winnable, last_winnable + 1)
    assert found.losing_move == game.moves[last_winnable]
    assert solve(game.positions[last_winnable].play(found.better_move)).verdict == "winnable"
    assert (found.blame, "a mistake" in summary(game, found)) == ("mistake", True)


def summary(game, found):
    bounds = found.last_winnable, found.first_unwinnable
    return review_summary(game, *bounds, found.better_move, found.blame)


def games_that_the_fair_player_loses():
    """Each ends with the move that turned a proved win into a proved loss."""

    def verdict(position):
        return solve(position, nodes=20_000).verdict

    for deal in range(1, 200):
        game = Game.deal("braid", deal, redeals=1)
        if verdict(game.position) == "winnable" and not play_out(game):
            positions = game.positions
            lost = bisect_left(positions, True, key=lambda each: verdict(each) == "unwinnable")
            if lost < len(positions) and verdict(positions[lost - 1]) == "winnable":
                yield game.up_to(lost)


def test_a_loss_that_the_fair_player_meets_too_is_bad_luck():
    game = next(games_that_the_fair_player_loses())
    found = review(game, seconds=60)
    assert (found.first_unwinnable, found.blame) == (game.move_count, "luck")
    assert "bad luck" in summary(game, found)


def test_a_game_that_is_won_or_can_be_has_no_losing_move():
    win = won_game("casket")
    for game in (win, win.up_to(200)):
        found = review(game, seconds=60)
        assert (found.last_winnable, found.first_unwinnable) == (game.move_count, None)


def test_a_hopeless_deal_is_nobodys_fault():
    games = (Game.deal("long-braid", deal) for deal in range(1, 50))
    game = next(each for each in games if solve(each.position, nodes=9999).verdict == "unwinnable")
    game.play("draw", "draw")
    found = review(game, seconds=60)
    assert (found.last_winnable, found.first_unwinnable, found.blame) == (None, 0, None)


def test_positions_that_stay_undecided_leave_a_range():
    game, last = thrown_game()

    class Unsure(Oracle):
        def decide(self, position, seconds):
            if position in game.positions[last - 1 : last + 3]:
                return Answer(Verdict.UNKNOWN)
            return super().decide(position, 60)

    found = review(game, seconds=3, oracle=Unsure())
    assert (found.last_winnable, found.first_unwinnable) == (last - 2, last + 3)
    assert f"between moves {last - 1} and {last + 3}" in summary(game, found)
    assert (found.losing_move, found.blame) == (None, None)


class Undecided(Oracle):
    def decide(self, position, seconds):
        return Answer(Verdict.UNKNOWN)


@pytest.mark.parametrize("task", ["review", "rescue"])
def test_what_is_known_of_a_game_is_never_forgotten(task):
    game, last = thrown_game()
    known = {"last_winnable": last - 3, "first_unwinnable": last + 2}
    found = TASKS[task].run(Undecided(), game.to_record(), seconds=0.05, **known)
    assert known.items() <= found.items()
    found = TASKS[task].run(Oracle(), game.to_record(), seconds=60, **known)
    assert (found["last_winnable"], found["first_unwinnable"]) == (last, last + 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"last_winnable": 3}, "last_winnable must be from 0 to 2 moves, not 3"),
        ({"first_unwinnable": -1}, "first_unwinnable must be from 0 to 2"),
        ({"last_winnable": 1, "first_unwinnable": 1}, "can't be winnable after 1"),
        ({"seconds": float("nan")}, "seconds must be a number above 0"),
    ],
)
def test_what_cannot_be_true_is_refused(arguments, cause):
    game = Game.deal("braid", 1)
    game.play("draw", "draw")
    with pytest.raises(ValueError, match=cause):
        review(game, **arguments)
