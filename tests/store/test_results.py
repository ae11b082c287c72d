"""What counts as a result, and what a restore does to it: each case once went wrong."""

from datetime import date
from itertools import permutations
from pathlib import Path
from unittest.mock import patch

import pytest

from backbone.service.operations import reviewing
from backbone.store import Games, Help
from tests.store.devices import FINISH_SHOWS, HOUR, LINE, WIN

BACKUPS = Path(__file__).with_name("released")
DAY = date(2027, 2, 1)


def backup(name):
    return (BACKUPS / f"{name}.json.gz").read_bytes()


def counts(told):
    return told["added"], told["updated"], told["unchanged"]


def start(device, count):
    return device.step(device.deal("fort", WIN.deal_number), LINE[:count])


def test_an_older_backup_does_not_bring_back_undone_moves(device):
    table = device.play(device.deal("big-braid", 5), *["draw"] * 6)
    file = device.back_up()
    for _ in range(4):
        table = device.act(table, "undo")
    table, before = device.play(table, "draw"), device.everything()
    assert counts(device.restore(file)) == (0, 0, 1)
    assert (device("open_link")["table"], device.everything()) == (table, before)
    assert (table["move_count"], table["can_redo"]) == (3, False)


def test_a_game_won_after_an_undo_stays_one_entry(device):
    table = device.play(device.deal("fort", WIN.deal_number), *LINE[:1], "draw", "draw")
    file = device.back_up()
    device.step(device.act(device.act(table, "undo"), "undo"), LINE[1:])
    device.restore(file)
    assert [game["won"] for game in device.history()] == [1]


@pytest.mark.parametrize("names", [*permutations(["half-computer", "half-tablet"])])
def test_a_game_left_on_another_device_was_lost_before_the_wins_that_followed(device, names):
    for name in names:
        device.restore(backup(name))
    device.win()
    assert device.marks() == (5, "LWWWW", 4)


@pytest.mark.parametrize("names", [*permutations(["streak-now", "streak-old"])])
def test_an_old_backup_does_not_end_a_streak(device, names):
    for name in names:
        device.restore(backup(name))
    device.play(device.deal("fort", 9), "draw")
    assert (device.marks(), len(device.history())) == ((5, "LWWW", 3), 5)


def test_old_backups_of_one_game_give_the_same_in_every_order(new_device):
    seen = []
    for names in permutations(["order-A", "order-B", "order-C"]):
        device = new_device()
        for name in names:
            device.restore(backup(name))
        seen.append(device.everything())
        assert [counts(device.restore(backup(name))) for name in names] == [(0, 0, 1)] * 3
        seen.append(device.everything())
    assert seen[1:] == seen[:-1]
    lines = sorted(" ".join(game["moves"]) for game in seen[0][0])
    assert (lines, device.marks()) == (["b1-f1 draw draw", "b1-f1 h2-f6 draw"], (1, "", 0))


def test_a_game_played_two_ways_is_told_of_and_both_lines_go_on(device, new_device):
    table, tablet = start(device, 1), new_device()
    tablet.restore(device.back_up())
    table = device.step(table, LINE[1:120])
    tablet.play(tablet("open_link")["table"], "draw")
    restored = device.restore(tablet.back_up())
    (told,) = restored["two_ways"]
    assert (restored["updated"], restored["summary"]) == (1, [])
    assert told["words"] == (
        f"Fort, deal {WIN.deal_number} was played on in different ways. Each is kept in History. "
        "It counts as one game, and you can go on with whichever you like."
    )
    assert told["lines"] == device.history()
    assert [(it["move_count"], it["other_line"]) for it in told["lines"]] == [(2, 0), (120, 1)]
    assert device("open_link")["table"] == table
    assert device.restore(tablet.back_up())["two_ways"] == []
    device.play(device.resume(told["lines"][0]), "draw")
    assert device.step(table, LINE[120:])["id"] == table["id"]
    assert ([it["move_count"] for it in device.history()], device.marks()) == (
        [len(LINE), 3],
        (1, "W", 1),
    )


def test_a_game_won_on_both_devices_counts_once(device, new_device):
    table, tablet = start(device, 9), new_device()
    tablet.restore(device.back_up())
    device.step(table, LINE[9:], seconds=50)
    tablet.step(tablet("open_link")["table"], LINE[9:], seconds=40)
    tablet.restore(device.back_up())
    assert (tablet.marks(), tablet.figures("fort").best_seconds) == ((1, "W", 1), 50)


def test_a_restore_says_what_arrived(device, new_device):
    table, tablet = start(device, 9), new_device()
    device.play(device.deal("braid", 2), "draw")
    tablet.restore(device.back_up())
    device.step(device.resume(table), LINE[9:20])
    device.win()
    device.play(device.deal("well", 2), "draw")
    device.choose(theme="dark")
    assert tablet.restore(device.back_up())["summary"] == [
        "2 games were added.",
        "That includes 1 win.",
        "1 game that was already here was brought up to date.",
        "Settings that you had not chosen here were taken over.",
        "1 game was here already.",
        "Well, deal 2 is half played, at move 1.",
    ]
    assert tablet("open_link")["table"]["game"] == "well"
    nothing = ["That backup holds no game that is not here already."]
    assert tablet.restore(device.back_up())["summary"] == nothing


def test_an_older_game_from_a_backup_does_not_take_the_table(device, new_device):
    tablet = new_device()
    tablet.play(tablet.deal("braid", 2), "draw")
    tablet.play(tablet.deal("fort", 2), "draw")
    table = start(device, 9)
    device.restore(tablet.back_up())
    assert device("open_link")["table"] == table
    assert device("open_game", game="braid")["table"]["deal"] == "2"


@pytest.mark.parametrize("first", ["undo", "redo", "move"])
def test_going_back_to_an_unfinished_game_reopens_it(device, first):
    table = device.act(device.play(device.deal("fort", WIN.deal_number), *LINE[:3]), "undo")
    device.play(device.deal("fort", 2), "draw")
    assert device.marks() == (2, "L", 0)
    back = device.act(device.resume(table), first, move=LINE[2])
    assert (back["id"], back["timed"]) == (table["id"], True)
    device.step(back, LINE[back["move_count"] :])
    assert device.marks() == (2, "LW", 1)


def test_two_tabs_that_take_turns_with_undo_have_two_games(device):
    tabs = [Games(device.service.database) for _ in range(2)]
    tables = [device.deal("fort", 2), device.deal("fort", 3)]
    for action in ("move", "move", "undo", "move", "undo", "undo", "move"):
        for number, device.service.games in enumerate(tabs):
            tables[number] = device.act(tables[number], action, move="draw")
    assert (len(device.history()), device.marks()) == (2, (2, "L", 0))


def guided_game(device):
    table = device("start_guided", game="fort")["table"]
    table = device.play(table, table["guided"]["move"])
    return device.play(device.on(table, "leave_guided")["table"], "draw")


def first_exercise(device):
    return device("pose_exercise", key=device("pick_set", game="fort", kind="mixed")[0])


def practice_position(device):
    exercise = first_exercise(device)
    table = device.on(exercise, "take_over")["table"]
    table = device.play(table, exercise["critique"]["better"])
    return device.play(device.on(table, "take_over", count=0)["table"], "draw")


@pytest.mark.parametrize("aside", [guided_game, practice_position])
def test_a_guided_game_or_a_practice_position_changes_no_figure(device, aside):
    device.win()
    table, before = start(device, 9), device("statistics")
    aside(device)
    assert (device("statistics"), device.history()[0]["counts"]) == (before, False)
    assert device("open_game", game="fort")["table"] == table
    device.step(table, LINE[9:])
    assert device.marks() == (2, "WW", 2)


@pytest.fixture
def stars(monkeypatch):
    monkeypatch.setattr(
        "backbone.coach.deals.daily.daily_deal",
        lambda game, day: WIN.deal_number if day == DAY else "2",
    )

    def stars(device):
        calendar = device("calendar", game="fort")
        return calendar["days"].get(DAY.isoformat()), calendar["streak"]

    return stars


@pytest.mark.parametrize(
    "next_morning",
    [
        lambda device, table: None,
        lambda device, table: device.deal("well"),
        lambda device, table: device.act(table, "finish"),
        lambda device, table: device.play(table, *LINE[FINISH_SHOWS:]),
        lambda device, table: device.act(table, "undo"),
        lambda device, table: device.play(table, "redeal"),
        lambda device, table: device.act(device.play(table, LINE[FINISH_SHOWS]), "undo"),
        lambda device, table: device.act(device.act(device.act(table, "undo"), "redo"), "finish"),
    ],
    ids=[
        "nothing",
        "another game",
        "Finish",
        "by hand",
        "undo",
        "spoil",
        "move, undo",
        "undo, redo",
    ],
)
def test_a_game_left_at_finish_in_the_evening_has_its_star(device, world, stars, next_morning):
    world.set("2027-02-01 21:00")
    table = start(device, FINISH_SHOWS)
    world.set("2027-02-02 09:00")
    next_morning(device, table)
    assert (stars(device), device.marks()[1:]) == (("won", 1), ("W", 1))
    assert [game["won"] for game in device.history()].count(1) == 1
    assert device.figures("fort").fewest_moves == len(LINE)


@pytest.mark.parametrize("is_left", [False, True])
def test_undo_takes_back_a_finish_only_until_the_game_is_left(device, is_left):
    table = start(device, FINISH_SHOWS)
    if is_left:
        device.service.games = Games(device.service.database)
    undone = device.act(table, "undo")
    assert (undone["move_count"], undone["id"] != table["id"]) == (0, is_left)
    assert device.marks()[:2] == (1, "W" * is_left)


def test_the_record_of_ones_own_win_opens_that_win(device):
    table = device.win()
    device.deal("well")
    assert (device.load(WIN)["id"], len(device.history())) == (table["id"], 1)


def test_a_star_stays_when_the_time_zone_changes(new_device, world, stars):
    world.set("2027-02-02 03:30")
    device = new_device(zone=-5 * HOUR)
    device.win()
    device.zone, berlin = HOUR, new_device(zone=HOUR)
    berlin.restore(device.back_up())
    assert stars(device) == stars(berlin) == ("won", 1)
    late = new_device(zone=HOUR)
    late.win()
    assert stars(late) == ("won later", 0)


def answer(device, exercise, outcome):
    """Try a move, which the coach judges so."""
    asked = {"key": exercise["critique"]["key"], "count": exercise["critique"]["moves_before"]}
    with patch.object(reviewing, "judge_try", return_value=(outcome, "")):
        device.on(exercise, "try_move", action="move", move=exercise["critique"]["better"], **asked)


@pytest.mark.parametrize("slip", ["harmless", "unknown", "wrong", "same", "answer", "hint"])
def test_a_position_is_right_at_the_first_try_only_with_no_slip(device, new_device, slip):
    exercise = first_exercise(device)
    key = exercise["critique"]["key"]
    if slip == "answer":
        device("show_answer", key=key)
    elif slip == "hint":
        device.help(exercise, Help.HINT)
    else:
        answer(device, exercise, slip)
    tablet = new_device(clock_error=-HOUR)
    tablet.restore(device.back_up())
    exercise = tablet("pose_exercise", key=key)
    answer(tablet, exercise, "right")
    tablet("show_answer", key=key)
    told = device.restore(tablet.back_up())["summary"]
    fort = device("course", game="fort")["shipped"]
    assert (fort["solved"], fort["first_try"]) == (1, slip in ("harmless", "unknown"))
    assert told == ["1 more practice position is now solved."]


def test_trying_again_has_no_undo_and_the_clock_of_that_move(device):
    table = device.deal("fort", WIN.deal_number)
    for count in range(3):
        table = device.play(table, LINE[count], seconds=10 * count)
    table = device.act(device.play(table, "draw", seconds=30), "undo")
    table = device.step(table, LINE[3:], seconds=600)
    again = device.on(table, "take_over", count=2)["table"]
    assert again["seconds"] == 10
    device.play(device.on(device.resume(table), "take_over", count=1)["table"], "draw", seconds=1)
    newest, *_, won = [(game["used_undo"], game["seconds"]) for game in device.history()]
    assert (newest, won) == ((0, 1), (1, 600))


def test_undo_in_a_past_game_is_undo_in_the_new_attempt(device):
    table = device.step(start(device, 1), LINE[1:])
    device.play(device.act(table, "undo"), "draw")
    assert [game["used_undo"] for game in device.history()] == [1, 0]


def test_a_record_is_listed_once_however_often_and_wherever_it_is_imported(device, new_device):
    record, tablet = WIN.up_to(9), new_device()
    first = device.act(device.load(record), "undo")
    again = device.load(record)
    assert (again["id"], again["move_count"]) == (first["id"], 9)
    tablet.load(record)
    device.restore(tablet.back_up())
    assert (len(device.history()), device.marks()) == (1, (0, "", 0))
    device.play(device("open_link")["table"], "draw")
    assert device.load(record)["move_count"] == 9
    assert [game["move_count"] for game in device.history()] == [9, 10]


def test_help_taken_on_another_device_marks_only_the_moves_after_it(device, new_device):
    tablet = new_device()
    device.win()
    tablet.help(tablet.deal("fort", WIN.deal_number), Help.HINT)
    device.win()
    device.restore(tablet.back_up())
    assert device.marks() == (2, "WH", 2)
    device.assert_cache_is_sound()


def test_a_long_sitting_is_kept_in_parts_and_comes_back_whole(device, new_device):
    table = device.play(device.deal("fort", WIN.deal_number), LINE[0])
    for _ in range(4):
        table = device.act(device.step(table, LINE[1 : FINISH_SHOWS - 1]), "undo")
    tablet = new_device()
    tablet.restore(device.back_up())
    assert tablet.everything() == device.everything()
    with tablet.service.database.transaction() as connection:
        assert connection.execute("SELECT count(*) FROM sittings").fetchone()[0] > 1
