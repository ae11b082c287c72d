"""A move's words fit no other move."""

from random import Random

import pytest

from backbone import Game, Move
from backbone.engine import CATALOGUE
from backbone.wording import using_language
from backbone.wording.moves import move_words, short_move_phrase, words_after_card
from tests.support.reasons import table
from tools.checks.coach import texts
from tools.harness.careless import play_carelessly


def test_a_move_tells_twins_and_foundations_apart():
    rows = table("backbone", t1="9S 8S", t2="8S", t3="9S")
    assert move_words(rows, Move("t2", "t3")) == (
        "Move the 8♠ from a row (the lone one) onto the 9♠."
    )
    assert "(the pile of 2 cards)" in move_words(rows, Move("t1", "t3"))
    wastes = table("well", w1="KS", w3="KS")
    with using_language("de"):
        assert "von einer Ablage (3. Stapel)" in move_words(wastes, Move("w3", "f2"))
    fort = table("fort", f1="AC", w="2C")
    assert move_words(fort, Move("w", "f1")).endswith("to the upward foundation.")


def test_a_list_of_moves_says_where_a_card_lies_only_if_its_twin_could_make_the_same_move():
    position = table("well", t1="KC", w1="KC", w2="KD")
    assert [words_after_card(position, Move.parse(it)) for it in ("t1-f1", "w1-f1", "w2-f4")] == [
        *("from a row to a foundation", "from a waste to a foundation", "to a foundation")
    ]


@pytest.mark.parametrize(
    ("game", "piles", "move", "words"),
    [
        ("well", {"t1": "2S", "o1": "AS 2S"}, "w1-t1", "onto the 2♠ in a row"),
        ("well", {"t1": "2S", "o1": "AS 2S"}, "w1-o1", "onto the 2♠ in an outer row"),
        ("well", {"t1": "2S", "t2": "AS 2S"}, "w1-t2", "onto the 2♠ (the pile of 2 cards)"),
        (
            "well",
            {"t1": "2S", "t2": "2S", "r1": "KH", "r2": "9D"},
            "w1-t2",
            "onto the 2♠ (next to the 9♦)",
        ),
        ("casket", {"t1": "4S", "r1": "4S"}, "w-t1", "onto the 4♠ in the casket"),
    ],
)
def test_a_twin_that_is_built_on_is_told_apart_in_the_short_line_too(game, piles, move, words):
    move = Move.parse(move)
    position = table(game, **piles, **{move.source: "3S"})
    assert move_words(position, move).endswith(f"{words}.")
    assert short_move_phrase(position, move).endswith(words)
    texts.check_moves_differ(position)


def test_a_reserve_of_the_well_is_told_by_the_row_next_to_it():
    position = table("well", r1="4H", r2="4H", t1="KD", t2="9C", t3="3H")
    assert "from a reserve (next to the 9♣)" in move_words(position, Move("r2", "t3"))


@pytest.mark.parametrize("name", CATALOGUE)
def test_no_two_moves_of_a_random_game_have_the_same_words(name):
    for position in play_carelessly(Game.deal(name, 1), Random(1), 0.5, 150).positions:
        texts.check_moves_differ(position)
