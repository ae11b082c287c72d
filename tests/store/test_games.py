import pytest

from backbone import Game, Move
from backbone.store import Database, Games, Help, Stale
from backbone.store.results import history, statistics
from pinned import won_game

DRAW = [Move("draw")]


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path)


@pytest.fixture
def games(database):
    return Games(database)


def play(games, game, moves, *, seconds=0, help=None, undo=False):
    saved = games.add(game.up_to(0))
    with games.change(saved.id, 0) as saved:
        saved.seconds, saved.help = seconds, help or Help(0)
        if undo:
            saved.play(DRAW)
            saved.undo()
        saved.play(moves)
    return saved


def test_a_game_comes_back_with_its_undo_history_and_clock(games, tmp_path):
    saved = games.add(Game.deal("braid", 10**20, redeals=1))
    with games.change(saved.id, 0) as saved:
        saved.play(DRAW)
        saved.play(DRAW * 3)
        saved.undo()
        saved.seconds = 12.5
    back = Games(Database(tmp_path)).in_progress()
    assert (back.game.to_record(), back.seconds) == (saved.game.to_record(), 12.5)
    back.redo()
    assert back.game.move_count == 4


def test_each_game_keeps_its_own_deal_and_a_displaced_one_can_be_resumed(games, database):
    first = play(games, Game.deal("braid", 1), DRAW)
    play(games, Game.deal("well", 2), DRAW)
    games.add(Game.from_pack("braid", Game.deal("braid", 3).pack))
    assert games.in_progress("well").game.deal_number == "2"
    assert Games(database).in_progress().game.position == Game.deal("braid", 3).position
    with games.annotate(first.id) as reviewed:
        reviewed.learn(1, None)
    assert [row["deal"] for row in history(database, 0, 9)] == ["2", "1"]
    games.resume(first.id)
    assert games.in_progress().game.deal_number == "1"


def test_a_second_copy_cannot_save_over_a_newer_move(games, tmp_path):
    saved = games.add(Game.deal("fort", 1))
    other = Games(Database(tmp_path))
    other.get(saved.id)
    with games.change(saved.id, 0) as saved:
        saved.play(DRAW)
    with pytest.raises(Stale), other.change(saved.id, 0):
        pass
    assert other.get(saved.id).game.move_count == 1


def test_statistics_keep_help_undo_and_custom_rules_apart(games, database):
    win = won_game("fort")
    play(games, win, win.moves, seconds=90)
    play(games, win, win.moves, seconds=80, undo=True)
    play(games, win, win.moves, seconds=5, help=Help.HINT)
    play(games, win, DRAW)
    games.add(Game.deal("fort", 1))
    play(games, Game.deal("fort", 1, redeals=0), DRAW)
    play(games, win, win.moves, seconds=99)
    play(games, win, DRAW)
    fort = statistics(database)["fort"]
    assert (fort.played, fort.won, fort.won_unaided, fort.won_with_help) == (6, 4, 3, 1)
    assert (fort.won_with_undo, fort.streak, fort.best_streak, fort.recent) == (1, 1, 3, "WWHLW")
    assert (fort.best_seconds, fort.fewest_moves) == (80, win.move_count)
    assert (list(fort.custom), fort.custom["redeals=0"].played) == (["redeals=0"], 1)


def test_a_win_counts_once_however_often_it_is_undone(games, database):
    win = won_game("well")
    saved = play(games, win, win.moves)
    with games.change(saved.id, 1) as saved:
        saved.go_back(win.move_count - 1)
        saved.play(win.moves[-1:])
        saved.undo()
    well = statistics(database)["well"]
    assert (well.played, well.won, well.won_with_undo) == (1, 1, 0)


def test_the_outlook_follows_undo_and_is_forgotten_on_a_new_branch(games):
    saved = games.add(Game.deal("braid", 1))
    for _ in range(4):
        saved.play(DRAW)
    saved.learn(1, 3)
    seen = [saved.outlook]
    for _ in range(3):
        saved.undo()
        seen.append(saved.outlook)
    assert seen == ["unwinnable", "unwinnable", None, "winnable"]
    saved.play(DRAW * 3)
    assert saved.outlook is None
