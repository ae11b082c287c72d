"""Lessons, sets of positions, mastery and repeats. The coach's own judging has one test here."""

from unittest.mock import patch

import pytest

from backbone.coach.lessons.maxims import ruling
from backbone.coach.lessons.practice import find_puzzle, themes
from backbone.engine import DRAW
from backbone.service.operations import reviewing
from backbone.store import log
from backbone.store.facts import PracticeRow
from tests.store.devices import HOUR, Device, World
from tools.harness.client import Failed

DAY = 24 * HOUR
FIRST, SECOND, *_ = themes("fort")


@pytest.fixture
def world(monkeypatch):
    world = World(monkeypatch)
    world.set("2027-03-01 12:00")
    return world


@pytest.fixture
def device(world):
    return Device(world)


def try_move(device, exercise, move):
    asked = {"key": exercise["critique"]["key"], "count": exercise["critique"]["moves_before"]}
    return device.on(exercise, "try_move", action="move", move=move, **asked)


def answer(device, key, *outcomes):
    exercise = device("pose_exercise", key=key)
    for outcome in outcomes:
        with patch.object(reviewing, "judge_try", return_value=(outcome, "")):
            try_move(device, exercise, exercise["critique"]["better"])


def pick(device, kind, theme=FIRST):
    return device("pick_set", game="fort", kind=kind, theme=theme)


def course(device):
    return device("course", game="fort")


def test_a_lesson_shows_an_example_that_is_never_asked_and_counts_for_nothing(device):
    before, lesson = course(device), device("lesson", game="fort", theme=SECOND)
    assert (lesson["number"], lesson["theme"]) == (2, before["themes"][1])
    assert find_puzzle(lesson["example"]["critique"]["key"]) is None
    assert (course(device), device.history()) == (before, [])


def test_an_exception_is_taught_straight_after_its_rule_and_claims_no_wins_of_its_own(device):
    listed = device("course", game="braid")["themes"]
    at = [theme["id"] for theme in listed].index("no_stalling")
    assert listed[at - 1]["id"] == "avoid_deadlock"
    assert listed[at]["gain"] == "An exception to the rule before"
    assert "than holding the card back" in listed[at]["worth"]


def test_a_theme_goes_from_easy_to_hard_and_starts_again_with_the_oldest(device):
    keys = [puzzle.key for puzzle in themes("fort")[FIRST].puzzles]
    device("pose_exercise", key=keys[0])  # left without a try
    assert (pick(device, "lesson"), pick(device, "theme")) == (keys[:3], keys[:5])
    answer(device, keys[0], "wrong", "right")
    for key in reversed(keys[2:]):
        answer(device, key, "right")
    assert pick(device, "theme") == [keys[1], *keys[:-5:-1]]


def test_mixed_sets_come_to_every_theme(device):
    met = set()
    for _ in range(2):
        for key in pick(device, "mixed"):
            met.add(find_puzzle(key).theme)
            answer(device, key, "right")
    assert met == set(themes("fort"))


def test_three_different_positions_in_a_row_master_a_theme_for_good(device):
    keys = pick(device, "theme")
    streaks = []
    for at, outcome in [(0, "right"), (1, "wrong"), (2, "right"), (2, "right"), (3, "right")]:
        answer(device, keys[at], outcome, "right")
        streaks.append(course(device)["themes"][0]["streak"])
    assert streaks == [1, 0, 1, 1, 2]
    answer(device, keys[4], "harmless", "right")
    answer(device, keys[0], "wrong")
    assert [it["id"] for it in course(device)["themes"] if it["is_mastered"]] == [FIRST]


def test_a_missed_position_comes_back_after_a_day_and_then_at_longer_gaps(device, world):
    (key, *_), days = pick(device, "theme"), []
    answer(device, key, "wrong", "right")
    answer(device, key, "right")  # on the same day, this shows nothing
    for day in range(70):
        if course(device)["due"]:
            assert pick(device, "due") == pick(device, "mixed")[:1] == [key]
            days.append(day)
            answer(device, key, "wrong" if day == 11 else "right")
        world.now += DAY
    assert days == [1, 4, 11, 12, 15, 22, 43]
    with pytest.raises(Failed, match="nothing to practise"):
        pick(device, "due")


def test_tomorrow_is_the_players_own_and_repeats_travel_in_a_backup(world):
    tablet, laptop = (Device(world, zone=11 * HOUR) for _ in range(2))
    answer(tablet, pick(tablet, "theme")[0], "wrong")
    laptop.restore(tablet.back_up())
    assert course(laptop)["due"] == 0
    world.now += HOUR
    assert course(laptop)["due"] == 1


def test_a_set_ends_with_how_it_went_and_the_next_lesson(device):
    keys = pick(device, "lesson")
    answer(device, keys[0], "right")
    device("show_answer", key=keys[0])
    answer(device, keys[1], "wrong", "right")
    answer(device, keys[2])
    device("show_answer", key=keys[2])
    result = device("set_result", keys=keys)
    assert result["results"] == [True, False, False]
    assert result["words"].endswith("1 of 3. The 2 that you missed come back tomorrow.")
    assert (result["theme"]["id"], result["next_theme"]["id"]) == (FIRST, SECOND)
    assert device("set_result", keys=pick(device, "mixed"))["theme"] is None


def test_positions_solved_with_an_earlier_release_still_count(device):
    with device.service.database.transaction(write=True) as connection:
        for key, solved in [("long-braid/70000012/31", 1), ("braid/70000044/9", 0)]:
            log.add_event(connection, PracticeRow(key, 1_700_000_000.0, solved).as_event())
    braid = device("course", game="big-braid")
    assert braid["shipped"] == {"solved": 1, "first_try": 1}
    assert braid["due"] == course(device)["shipped"]["solved"] == 0


@pytest.mark.parametrize("key", ["", "braid", "braid/1/2/gone", "chess/1/2/3/4"])
def test_a_position_that_is_not_there_is_refused(device, key):
    with pytest.raises(Failed, match="nothing to practise"):
        device("pose_exercise", key=key)
    assert device("set_result", keys=[key])["results"] == [False]


def test_a_try_counts_only_for_the_position_that_was_posed(device):
    one, other = (device("pose_exercise", key=key) for key in pick(device, "theme")[:2])
    with pytest.raises(Failed, match="stale"):
        try_move(device, one | {"critique": other["critique"]}, "draw")


def test_a_harmless_draw_leaves_a_choice_between_two_moves_open(device):
    puzzles = (it for theme in themes("fort").values() for it in theme.puzzles)
    key = next(it.key for it in puzzles if "draw" not in (it.best, it.rival))
    exercise = device("pose_exercise", key=key)
    with patch.object(reviewing, "judge_try", return_value=("right", "")):
        tried = try_move(device, exercise, "draw")
    assert (tried["outcome"], tried["moves"]) == ("harmless", [])
    assert course(device)["shipped"]["solved"] == 0


@pytest.mark.parametrize("outcome", ["right", "harmless"])
def test_a_try_against_a_taught_rule_is_neither_praised_nor_counted_as_a_miss(device, outcome):
    key, move = next(
        (puzzle.key, move)
        for puzzle in themes("fort")[FIRST].puzzles
        for position in [puzzle.replay().position]
        for move in position.legal_moves()
        if move.target[:1] == "h" and move not in puzzle.line and ruling(position, DRAW, move)
    )
    exercise = device("pose_exercise", key=key)
    with patch.object(reviewing, "judge_try", return_value=(outcome, "")):
        tried = try_move(device, exercise, str(move))
    assert (tried["outcome"], tried["moves"]) == ("harmless", [])
    assert "goes against a rule" in tried["words"] and "park" in tried["objection"].lower()
    answer(device, key, "right")
    assert course(device)["shipped"] == {"solved": 1, "first_try": 1}


def test_the_coach_says_what_is_wrong_with_the_tempting_move(caller):
    exercise = caller("pose_exercise", key=pick(caller, "theme")[0])
    wrong = try_move(caller, exercise, exercise["shipped"]["rival"])
    assert (wrong["outcome"], wrong["objection"][:8]) == ("wrong", "What if ")
    assert try_move(caller, exercise, exercise["critique"]["better"])["outcome"] == "right"
    assert course(caller)["shipped"] == {"solved": 1, "first_try": 0}
