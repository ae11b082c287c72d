"""A hint from memory names the card recalled, and says what it has to do with the move."""

import pytest

from backbone.coach.hints.reasons import (
    Why,
    explain_from_memory,
)
from backbone.wording.reasons import hint_speech
from backbone.wording.speech import plain
from tests.support.reasons import braid, checked_words, moves, table
from tools.checks.coach import facts


def recalled(position, line, other):
    return next(explain_from_memory(position, moves(line), moves(other)))


@pytest.mark.parametrize(
    ("piles", "line", "other", "words"),
    [
        (
            {"s": "2H 7C 9S", "h1": "7C"},
            "draw draw w-f1",
            "h1-f1 draw draw draw",
            "From memory: the other 7♣ comes in 2 draws. The coach's plan then plays the other 7♣ "
            "to a foundation. The other move would spoil that.",
        ),
        (
            {"s": "9C 7C 2H", "w": "8C"},
            "w-h1 draw draw w-f1 h1-f1 draw w-f1",
            "draw draw w-f1 draw",
            "the 9♣ comes in 3 draws. In 7 moves, the coach's plan plays the 9♣ to a foundation.",
        ),
        (
            {"s": "2H 7C 9S", "h1": "7C"},
            "draw",
            "h1-f1 draw",
            "the other 7♣ comes in 2 draws. The other 7♣ may need that place.",
        ),
        (
            {"s": "7C 2H 3H 4H", "h1": "7C"},
            "h1-f1 draw",
            "draw",
            "the other 7♣ comes in 4 draws. So there is no point in holding the 7♣ back.",
        ),
        (
            {"s": "", "w": "7C 2H 9S"},
            "redeal draw w-f1",
            "w-h1 redeal draw w-f1",
            "the 7♣ comes round again after the redeal. The coach's plan then plays the 7♣ to a "
            "foundation. No one card decides it",
        ),
        (
            {"s": "2H 5H", "h1": "7C"},
            "draw w-f5 h1-f1",
            "h1-f1",
            "The coach's plan first plays the 5♥ to a foundation, and makes that move later.",
        ),
        (
            {"s": "8C 2H", "h1": "7C", "h2": "5H"},
            "h1-f1",
            "h2-f5",
            "the 8♣ comes in 2 draws. With the coach's plan, the 8♣ can go to a foundation. No one",
        ),
    ],
    ids=["twin", "far ahead", "place kept", "vain wait", "no one card", "put off", "place opened"],
)
def test_a_hint_from_memory_names_the_card_recalled(piles, line, other, words):
    position = braid(round=2, f1="5C 6C", f2="5C", **piles)
    assert words in checked_words(position, recalled(position, line, other))


def test_a_move_that_the_plan_makes_later_is_not_said_to_harm_a_hidden_twin():
    position = table("well", round=2, s="2H KH", f1="KC", w1="QC", t1="5S", r1="3D 9C")
    assert "The other Q♣ may need that place" in checked_words(
        position, held := recalled(position, "draw", "w1-f1")
    )
    assert plain(hint_speech(position, held)["line"]).endswith("other Q♣ is not in the stock.")
    assert "need" not in checked_words(position, recalled(position, "draw w1-f3 w1-f1", "w1-f1"))


@pytest.mark.parametrize(
    ("other", "gist"),
    [("w1-f1", "hold the Q♣ back for now."), ("w2-t2", "that suits the next cards.")],
)
def test_the_short_line_names_no_card_that_has_nothing_to_do_with_its_move(other, gist):
    piles = {"f1": "KC", "w1": "QC", "t1": "8C", "r1": "3D 9C", "t2": "4D", "w2": "5D"}
    position = table("well", round=2, s="2H 9H", w3="5D 2S", **piles)
    assert plain(hint_speech(position, recalled(position, "r1-t1", other))["line"]).endswith(gist)


def test_a_play_that_the_other_move_leaves_open_fails_the_check():
    position = braid(round=2, f1="5C 6C", s="2H 5H", h1="7C")
    reason = recalled(position, "draw w-f5", "h1-f1")
    (rival,) = reason.rivals
    false = rival._replace(fact=rival.fact._replace(why=Why.MISSES))
    with pytest.raises(AssertionError):
        facts.check_reason(position, reason._replace(rivals=(false,)))
