"""Hints and shown wins, as the library and the coach give them."""

from contextlib import suppress
from functools import reduce
from random import Random

import pytest

from backbone import Game, IllegalMove, Position, fair_move, hint, solve
from backbone.coach.hints.tidying import adapted_win, simplify_line
from backbone.engine import DRAW, Move
from backbone.engine.assist import safe_move
from backbone.players.fair import fair_plan
from tests.support.pinned import arranged, first_where, stuck_game
from tests.support.strategies import FAMILIES
from tools.checks.coach.games import careless_game
from tools.harness.wins import won_game


@pytest.mark.parametrize("family", FAMILIES)
def test_a_hint_is_true_and_never_depends_on_a_hidden_card(family):
    win, rng = won_game(family), Random(family)
    for game in map(win.up_to, (1, 2, 25, 50, 75, win.move_count - 40)):
        found = hint(game)
        assert found == hint(game.sample(rng.randrange(1000)))
        assert found.move == found.plan[0] == fair_move(game)
        assert all(a == b for a, b in zip(found.plan, fair_plan(game), strict=False))
        assert found.reason.endswith(".")


def test_there_is_no_hint_once_the_game_is_over():
    assert hint(won_game("fort")) is hint(stuck_game()) is None
    with pytest.raises(TypeError, match="takes a Game"):
        hint(Game.deal("fort", 1).position)


def test_a_hint_avoids_a_losing_move_and_those_like_it():
    game, _ = first_where("braid", lambda it: [m for m in it.legal_moves() if m.target[:1] == "h"])
    position, avoided = game.position, []
    while found := hint(game, avoid=map(str, avoided)):
        assert position.play(found.move).key() not in [position.play(m).key() for m in avoided]
        avoided.append(found.move)
    assert len(avoided) == len({position.play(move).key() for move in game.legal_moves()}) > 1
    with pytest.raises(IllegalMove):
        hint(game, avoid="b-h1")


def wins(position, moves):
    with suppress(IllegalMove):
        return reduce(Position.play, moves, position).is_won
    return False


@pytest.mark.parametrize("family", FAMILIES)
def test_a_shown_win_has_no_move_to_spare(family):
    win = won_game(family)
    line = simplify_line(win.positions[0], win.moves)
    moves = [step.move for step in line]
    assert wins(win.positions[0], moves)
    assert len(moves) <= win.move_count
    assert len({step.before.key() for step in line}) == len(line)
    for at, step in enumerate(line):
        assert not (step.move.target and wins(step.before, moves[at + 1 :]))
        # No card moves twice running where once would do.
        if at and step.move.target and line[at - 1].move.target == step.move.source:
            straight = Move(line[at - 1].move.source, step.move.target)
            assert not wins(line[at - 1].before, [straight, *moves[at + 1 :]])


def three_clubs_left():
    homes = {
        f"f{n}": " ".join(
            rank + "CCSSHHDD"[n - 1] for rank in "A23456789TJQK"[: 13 if n > 1 else 10]
        )
        for n in range(1, 9)
    }
    return arranged("backbone", **homes, s="KC", t1="JC", t2="QC")


def test_a_win_that_is_fitted_to_another_move_can_be_played():
    position, played = three_clubs_left(), Move("t2", "t3")
    texts = ["t2-t4", "t4-t3", "t3-t2", "t2-t3", "t1-f1", "t3-f1", "draw", "w-f1"]
    fitted = adapted_win(position, [Move.parse(text) for text in texts], played)
    assert wins(position.play(played), fitted)


def test_a_shown_win_loses_its_detours_and_makes_safe_moves_at_once():
    position = three_clubs_left()
    detour = [Move.parse(m) for m in ["t1-t2", "draw", "t2-t3", "w-t4", "t3-f1", "t2-f1", "t4-f1"]]
    assert wins(position, detour)
    assert safe_move(position)
    moves = [step.move for step in simplify_line(position, detour)]
    assert moves == [Move("t1", "f1"), Move("t2", "f1"), DRAW, Move("w", "f1")]


def test_a_win_is_fitted_to_the_other_of_two_empty_reserves():
    win = won_game("casket")
    at, other = next(
        (at, it)
        for at, (position, move) in enumerate(zip(win.positions, win.moves, strict=False))
        for it in position.legal_moves()
        if it != move and it.source == move.source and it.target[:1] == move.target[:1] == "r"
        if not (position.piles[it.target] or position.piles[move.target])
    )
    game = win.up_to(at)
    game.play(other, *adapted_win(game.position, win.moves[at:], other))
    assert game.is_won


def test_a_shown_win_moves_no_card_from_one_foundation_to_its_twin_for_nothing():
    position, pointless = careless_game("casket", 8163).positions[174], Move("f5", "f6")
    win = (pointless, *solve(position.play(pointless), seconds=60).moves)
    line = simplify_line(position, win)
    assert pointless not in [step.move for step in line] and line[-1].after.is_won
