"""What a review leaves behind: advice, proofs for the hint, and positions to practise."""

import sqlite3
from contextlib import closing

import pytest

from backbone import Game, solve
from backbone.engine.assist import useful_moves
from backbone.service.mistakes import losing_moves
from backbone.service.operations.looking import resolve
from backbone.service.operations.requests import Moment
from backbone.store.database import FILE_NAME
from tests.support.calling import Caller
from tests.support.pinned import lost_game, thrown_game
from tools.checks.coach.games import careless_game
from tools.harness.client import Failed


def reviewed(caller, game):
    table = caller.load(game.to_record())
    return table, caller.on(table, "review", longer=True)["critique"]


def proved_to_lose(caller, table):
    here = resolve(caller.service, Moment(table["id"]))
    moves = losing_moves(caller.service, here)
    assert all(solve(here.position.play(move)).verdict == "unwinnable" for move in moves)
    return [str(move) for move in moves]


def own_mistakes(caller):
    own = caller("course", game="braid")["own"]
    return own["solved"], own["total"]


def test_after_a_rescue_the_advice_and_the_proof_outlast_a_restart(caller):
    game, last = thrown_game()
    table = caller.on(caller.load(game.to_record()), "rescue")["table"]
    caller.reopen()
    advice = caller.on(table, "reminder")["advice"]
    assert (advice["moves_before"], advice["played"]) == (last, str(game.moves[last]))
    assert game.positions[last].piles["w"][-1].serial in advice["speech"]["cards"]
    assert proved_to_lose(caller, table) == [advice["played"]]
    assert caller.on(table, "hint")["move"] != advice["played"]
    table = caller.play(table, advice["better"])
    assert caller.on(table, "reminder")["advice"] == advice


def test_the_proof_holds_in_a_new_attempt_and_after_a_move_that_changes_nothing(caller):
    game = lost_game("twin")
    table, critique = reviewed(caller, game)
    again = caller.on(table, "take_over", count=critique["moves_before"])["table"]
    assert again["id"] != table["id"]
    assert critique["played"] in proved_to_lose(caller, again)
    assert proved_to_lose(caller, caller.play(again, "draw")) == []
    assert proved_to_lose(caller, table) == []


def test_every_move_that_sets_a_losing_direction_is_known_to_lose(caller):
    game = lost_game("direction")
    table, critique = reviewed(caller, game)
    table = caller.on(table, "take_over", count=critique["moves_before"])["table"]
    wrong, others = game.position.direction, 0
    game.undo()
    while game.position.piles["s"] and not others:
        game.play("draw")
        table = caller.play(table, "draw")
        ways = [str(it) for it in game.legal_moves() if game.position.play(it).direction == wrong]
        assert proved_to_lose(caller, table) == ways
        others += len(ways)
    assert others


def test_a_position_is_called_lost_only_once_the_player_has_been_told(caller):
    table = caller.load(thrown_game()[0].to_record())
    caller("find_mistakes", id=table["id"])
    assert caller.on(table, "reminder") == {"lost": False, "never_winnable": False, "advice": None}
    caller.on(table, "review")
    caller.deal("braid")
    assert caller.on(caller.resume(table), "reminder")["lost"]


def test_a_second_review_says_the_same_and_keeps_no_second_copy(caller):
    table, critique = reviewed(caller, lost_game("twin"))
    kept = own_mistakes(caller)
    assert caller.on(table, "review")["critique"] == critique
    assert own_mistakes(caller) == kept == (0, 1)


def test_each_try_is_judged_by_proof_and_changes_no_game(caller):
    game = lost_game("buried")
    table, critique = reviewed(caller, game)
    before, outcomes = game.positions[-2], set()
    asked = {"key": critique["key"], "count": critique["moves_before"], "action": "move"}
    for move in useful_moves(before):
        outcome = caller.on(table, "try_move", move=str(move), **asked)["outcome"]
        verdict = solve(before.play(move), nodes=1_000_000).verdict
        assert (outcome in ("right", "harmless")) == (verdict == "winnable"), move
        assert (outcome == "same") == (str(move) == critique["played"])
        outcomes.add(outcome)
    assert outcomes >= {"right", "same"}
    with pytest.raises(Failed, match="refusal"):
        caller.on(table, "try_move", move="j-f1", **asked)
    assert caller.resume(table) == table
    caller.act(table, "undo")
    with pytest.raises(Failed, match="stale"):
        caller.on(table, "try_move", move=critique["better"], **asked)


def test_a_right_try_that_is_not_the_one_explained_is_told_so(caller):
    table, critique = reviewed(caller, careless_game("backbone", 60))
    asked = {"key": critique["key"], "count": critique["moves_before"], "action": "move"}
    *earlier, last = critique["better_line"]
    own = caller.on(table, "try_move", move=last, line=earlier, **asked)
    other = caller.on(table, "try_move", move="draw", **asked)
    assert own["words"] == "Yes, that keeps the win."
    assert other["words"] == "Yes, that keeps the win. The coach had another way in mind."


def solve_next(caller):
    exercise = caller("pose_exercise", key=caller("pick_set", game="braid", kind="own")[0])
    key, count, move = (exercise["critique"][name] for name in ("key", "moves_before", "better"))
    asked = {"key": key, "count": count, "action": "move", "move": move}
    assert caller.on(exercise, "try_move", **asked)["outcome"] == "right"
    return key


def test_own_mistakes_are_practised_in_turn_and_travel_in_a_backup(caller, coach, tmp_path):
    with pytest.raises(Failed, match="nothing to practise"):
        caller("pick_set", game="braid", kind="own")
    table, critique = reviewed(caller, lost_game("twin"))
    history = caller.history()
    assert own_mistakes(caller) == (0, 1)
    assert solve_next(caller) == critique["key"]
    assert (caller.history(), caller("open_link")["table"]) == (history, table)
    other = Caller(tmp_path / "other", coach)
    for _ in range(2):
        other.restore(caller.back_up())
        assert own_mistakes(other) == own_mistakes(caller) == (1, 1)


@pytest.mark.parametrize(("asked", "first_try"), [("look", 1), ("hint", 0)])
def test_a_hint_in_a_review_gives_the_answer_away(caller, asked, first_try):
    table, critique = reviewed(caller, lost_game("twin"))
    caller.on(table, asked, count=critique["moves_before"])
    solve_next(caller)
    own = caller("course", game="braid")["own"]
    assert (own["solved"], own["first_try"]) == (1, first_try)


@pytest.mark.parametrize(
    "damage",
    [
        "'$.finding', '{'",
        "'$.finding', replace(json_extract(data, '$.finding'), 'w-f', 'x-f')",
        "'$.record', 'game: chess'",
        "'$.found_at', 'x'",
    ],
)
def test_a_damaged_mistake_is_passed_over(caller, damage):
    table, critique = reviewed(caller, lost_game("twin"))
    with closing(sqlite3.connect(caller.home / FILE_NAME, isolation_level=None)) as connection:
        connection.execute(
            f"UPDATE events SET data = json_set(data, {damage}) WHERE data LIKE '{{%'"
        )
    with pytest.raises(Failed, match="nothing to practise"):
        caller("pick_set", game="braid", kind="own")
    assert caller.on(table, "review")["critique"]["key"] == critique["key"]
    assert caller.restore(caller.back_up())["unchanged"]


def test_only_a_stock_that_has_shown_can_be_looked_through_and_that_is_help(caller):
    game = Game.deal("braid", 3)
    table = caller.play(caller.deal("braid", 3), *["draw"] * 3)
    assert caller.on(table, "seen_stock") == []
    turns = ["draw"] * len(game.position.piles["s"])
    table = caller.play(table, *turns[3:], "redeal")
    assert not table["helped"]
    game.play(*turns, "redeal")
    seen = [face for _id, face in caller.on(table, "seen_stock")]
    assert seen == [str(card) for card in game.position.piles["s"]]
    assert caller.play(table, "draw")["helped"]
