import pytest

from backbone import IllegalMove, Position
from backbone.engine import assist
from backbone.engine.stuck import is_stuck
from tests.support.pinned import arranged, cards
from tools.harness.wins import won_game

FULL_ROWS = {f"t{n}": "KH" for n in range(3, 9)}


def played(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def test_shuffling_between_rows_is_stuck_but_a_way_forward_is_not():
    rows = {"t1": "7S 6S", "t2": "7S", **FULL_ROWS}
    position = arranged("backbone-strict", r1="9D", **rows)
    assert position.legal_moves()
    assert is_stuck(position)
    assert not is_stuck(position.with_piles({"r1": cards("5S")}))
    assert not is_stuck(position.with_piles({"s": cards("9C")}))
    assert not is_stuck(position.with_piles({"t1": cards("6S"), "w": cards("9C")}))


def test_taking_back_and_replacing_a_card_is_no_progress():
    assert is_stuck(arranged("backbone-one-pass", f1="AC", t1="9D", t2="9D", **FULL_ROWS))


def test_a_card_is_safe_only_once_both_foundations_have_reached_it():
    position = arranged("backbone", f1="AC", w="2C")
    assert assist.safe_moves(position) == []
    assert len(assist.safe_moves(position.with_piles({"t1": cards("AC")}))) == 2


def test_a_double_tap_makes_no_choice_for_the_player():
    plain = arranged("braid", f1="KC", h1="AC", h2="KS")
    undecided = Position(plain.rules, dict(plain.piles), 1, 13)
    assert list(map(str, assist.home_moves(undecided))) == ["h2-f3"]
    wanted_twice = arranged("fort", f1="AC 2C 3C 4C 5C 6C", f2="KC QC JC TC 9C 8C", h1="7C")
    assert assist.home_moves(wanted_twice) == assist.safe_moves(wanted_twice) == []


@pytest.mark.parametrize(("spaces", "longest"), [(0, 1), (1, 2), (2, 4), (3, 8)])
def test_a_run_shifts_through_empty_rows(spaces, longest):
    run = ["QS", "JS", "TS", "9S", "8S", "7S", "6S", "5S", "4S"]
    rows = FULL_ROWS | {f"t{n}": "" for n in range(3, 3 + spaces)}
    position = arranged("backbone", t1=" ".join(run[:longest]), t2="KS", **rows)
    after = played(position, assist.run_moves(position, "t1", longest, "t2"))
    assert after.piles["t2"] == cards("KS") + position.piles["t1"]
    assert (("t1", longest, "t2") in assist.legal_runs(position)) == (longest > 1)

    too_long = position.with_piles({"t1": cards(" ".join(run[: longest + 1]))})
    assert ("t1", longest + 1, "t2") not in assist.legal_runs(too_long)
    with pytest.raises(IllegalMove, match="one at a time"):
        assist.run_moves(too_long, "t1", longest + 1, "t2")


@pytest.mark.parametrize("game_id", ["backbone", "braid", "fort", "casket", "well"])
def test_finishing_is_offered_only_when_it_wins(game_id):
    positions = won_game(game_id).positions[:-1]
    endings = [(position, assist.finishing_moves(position)) for position in positions]
    assert endings[-1][1] and not endings[0][1]
    assert all(played(position, moves).is_won for position, moves in endings if moves)
