"""What is stored of a game, and the figures drawn from it."""

import pytest

from backbone import Game
from tests.support.calling import Caller
from tools.harness.client import Failed
from tools.harness.wins import won_game


def test_a_game_comes_back_with_its_undo_history_and_clock(caller):
    table = caller.play(caller.deal("braid", 10**20, redeals=1), "draw")
    table = caller.on(table, "take_over", line=["draw"] * 3)["table"]
    table = caller.act(table, "undo", seconds=12.5)
    caller.reopen()
    assert caller("open_link")["table"] == table
    assert (table["seconds"], caller.act(table, "redo")["move_count"]) == (12.5, 4)


def test_each_game_keeps_its_own_deal_and_a_displaced_one_can_be_resumed(caller):
    first = caller.play(caller.deal("braid", 1), "draw")
    caller.play(caller.deal("well", 2), "draw")
    caller.load(Game.from_pack("braid", Game.deal("braid", 3).pack).to_record())
    caller.reopen()
    assert caller("open_link")["table"]["piles"] == caller.deal("braid", 3)["piles"]
    assert caller("open_game", game="well")["table"]["deal"] == "2"
    assert [game["deal"] for game in caller.history()] == ["2", "1"]
    caller.resume(first)
    assert caller("open_link")["table"]["deal"] == "1"


def test_a_second_copy_cannot_save_over_a_newer_move(caller, coach):
    table, other = caller.deal("fort", 1), Caller(caller.home, coach)
    other.resume(table)
    caller.play(table, "draw")
    with pytest.raises(Failed, match="stale"):
        other.play(table, "draw")
    assert other.resume(table)["move_count"] == 1


def test_statistics_keep_help_undo_and_custom_rules_apart(caller):
    win = won_game("fort")
    caller.win(win, seconds=90)
    table = caller.act(caller.play(caller.deal("fort", win.deal_number), "draw"), "undo")
    caller.play(table, *win.moves, seconds=80)
    caller.play(caller.deal("fort", 2), "draw")
    caller.deal("fort", 3)
    caller.play(caller.deal("fort", 1, redeals=0), "draw")
    caller.win(win, seconds=99)
    caller.on(caller.deal("fort", win.deal_number), "hint")
    caller.win(win, seconds=5)
    caller.play(caller.deal("fort", 2), "draw")
    fort = caller.figures("fort")
    assert (fort.played, fort.won, fort.won_unaided, fort.won_with_help) == (6, 4, 3, 1)
    assert (fort.won_with_undo, fort.streak, fort.best_streak, fort.recent) == (1, 2, 2, "WWLWH")
    assert (fort.best_seconds, fort.fewest_moves) == (80, win.move_count)
    assert (list(fort.custom), fort.custom["redeals=0"].played) == (["redeals=0"], 1)


def test_deals_that_were_never_touched_do_not_pile_up(caller):
    played = caller.play(caller.deal("fort", 2), "draw")
    for _ in range(60):
        caller.deal("fort")
    with caller.service.database.transaction() as connection:
        assert connection.execute("SELECT count(*) FROM sittings").fetchone()[0] == 51
    assert caller.resume(played)["move_count"] == 1


def test_what_is_proved_follows_undo_and_is_forgotten_on_a_new_branch(caller):
    table, games = caller.play(caller.deal("braid", 1), *["draw"] * 4), caller.service.games
    games.learn(games.get(table["id"]), 1, 3)
    saved = games.get(table["id"])
    assert [saved.known(count) for count in (4, 3, 2, 0)] == [(1, 3), (1, 3), (1, None), (0, None)]
    for _ in range(3):
        table = caller.act(table, "undo")
    caller.play(table, *["draw"] * 3)
    assert games.get(table["id"]).known(4) == (1, None)
