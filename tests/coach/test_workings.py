"""An answer works its rule through with the position's own cards."""

import re

import pytest

from backbone.coach.lessons.maxims import Maxim
from backbone.coach.lessons.practice import themes
from backbone.engine import Move
from backbone.wording.exercises import answer_speech, objection_words
from backbone.wording.speech import plain


def answers(family, maxim):
    """The answer and the objection, in each position that the maxim decides."""
    theme, found = themes(family)[maxim], []
    for puzzle in [theme.example, *theme.puzzles[:4]]:
        position = puzzle.replay().position
        if (ruling := puzzle.ruling(position)) and ruling.maxim is maxim:
            told = " ".join(
                plain(it["spans"]) for it in answer_speech(position, puzzle)["paragraphs"]
            )
            found.append((told, objection_words(position, puzzle, Move.parse(puzzle.rival))))
    assert found
    return found


@pytest.mark.parametrize("family", ["braid", "fort"])
def test_the_count_against_parking_is_more_than_the_empty_places(family):
    for told, _objection in answers(family, Maxim.PARK_SOON):
        waits, places = re.search(r"has (\d+) cards to wait for. You have (\d+)", told).groups()
        assert int(waits) > int(places)


def test_the_right_direction_has_the_points_and_a_wrong_try_is_told_why():
    for told, objection in answers("braid", Maxim.READ_BRAID):
        points = re.findall(r"(\d+)( \(.*?\))? near at hand, less (\d+)( \(.*?\))? buried", told)
        right, wrong = (int(near) - int(far) for near, _, far, _ in points)
        assert right >= wrong
        for near, near_cards, far, far_cards in points:
            sums = [sum(map(int, re.findall(r": (\d)", it))) for it in (near_cards, far_cards)]
            assert sums == [int(near), int(far)]
        assert "Going " not in told, "it would name cards that don't count"
        assert "Points for " in objection


@pytest.mark.parametrize(
    ("maxim", "words"),
    [
        (Maxim.NO_STALLING, "Don't wait for the other"),
        (Maxim.NO_TWINS, "is within reach already"),
        (Maxim.PARK_FOR_FRONT, "helps to clear no card"),
        (Maxim.PARK_UNBLOCKED, "until you reach"),
    ],
)
def test_an_answer_gives_its_own_rules_reason(maxim, words):
    for told, _objection in answers("braid", maxim):
        assert words in told


@pytest.mark.parametrize(
    ("family", "maxim", "words"),
    [
        ("backbone", "join_rows", "fits on the"),
        ("backbone", "make_room", "can then go onto"),
        ("backbone", "dig_to_play", "already has a place to go"),
        ("backbone", "space_for_backbone", "It is the first round"),
        ("backbone", "save_last_space", "last empty place"),
        ("casket", "sort_reserves", "That (is the reserve for|reserve is empty)"),
        ("casket", "dig_to_low", "uncovers"),
        ("casket", "rows_first", "That leaves .*empty place"),
        ("well", "build_from_wastes", "fits there|outer row"),
        ("well", "reserves_first", "the reserves"),
        ("well", "aces_out", "This row starts with the A"),
        ("well", "no_twin_aces", "already starts a row"),
    ],
)
def test_an_answer_about_rows_works_its_own_rule_through(family, maxim, words):
    for told, _objection in answers(family, Maxim(maxim)):
        assert re.search(words, told), told
