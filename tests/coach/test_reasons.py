"""A reason is the fact that sets a move apart from the obvious other, and it is put into words."""

import pytest

from backbone import Move
from backbone.coach.hints.reasons import (
    Why,
    compare,
    explain,
)
from backbone.coach.lessons.maxims import Maxim, ruling
from backbone.coach.review.better_line import to_the_point
from backbone.coach.review.mistakes import Mistake
from backbone.wording.advice import maxim_sentence
from backbone.wording.reasons import hint_speech, why_not_speech
from backbone.wording.review import mistake_words
from backbone.wording.speech import plain
from tests.support.reasons import braid, moves, rated, table, told
from tools.checks.coach import facts, texts
from tools.checks.coach.games import in_both_languages


def test_a_card_is_held_back_with_the_chain_that_its_twin_would_wait_for():
    position = braid(f1="5C 6C", h1="7C", b="6C 7C 2D", f2="5C")
    assert told(position, "draw", rated(0.6, h1_f1=0.1)).startswith(
        "Why not move the 7♣ from a helper to a foundation? That takes the place that the other "
        "7♣ in the braid (under 1 card) needs. Its other chance is the other foundation for clubs "
        "(now at 5♣), which first needs the 6♣ in the braid (under 2 cards). It lowers your "
        "chance of winning from 60% to 10%."
    )


def test_cards_that_lie_on_the_twin_and_must_follow_it_are_named():
    fort = table("fort", f1="AC", f2="KC QC", h1="JC", b="JC QC 2D")
    assert "In the braid the Q♣ lies before the other J♣, yet must follow it" in told(
        fort, "draw", rated(0.6, h1_f2=0.1)
    )
    assert "in the way" not in told(
        braid(f1="5C 6C", h1="7C", b="7C 8C 2D", f2="5C"), "draw", rated(0.6, h1_f1=0.1)
    )


def test_a_card_that_is_watched_for_frees_a_buried_one_only_once_that_is_uncovered():
    for column, is_buried in (("9D 2C", False), ("2C 9D", True)):
        words = told(table("backbone", r1=column), "draw", rated(0.6))
        assert "Watch for the A♣" in words
        assert ("once it is uncovered" in words) == is_buried


def test_a_hint_that_warns_of_a_twin_ends_on_the_rule_about_twins():
    helpers = {f"h{number}": f"{number}S" for number in range(2, 9)}
    position = table("fort", f1="AC", f2="KC", w="7C", b1="7C", b="8C 2D", **helpers)
    rule = maxim_sentence(Maxim.NO_TWINS, position.rules)
    assert ruling(position, *moves("draw w-h1")).maxim is not Maxim.NO_TWINS
    assert told(position, "draw", rated(0.6, w_h1=0.4)).endswith(rule)


def test_the_line_and_the_chips_say_which_twin_is_meant():
    position = braid(f1="5C 6C", h1="7C", b="6C 7C 2D", f2="5C")
    speech = hint_speech(position, explain(position, moves("draw"), rated(0.6, h1_f1=0.1)))
    line = "Draw. Hold the 7♣ back: the other 7♣ in the braid needs its place."
    assert plain(speech["line"]) == line
    chips = [span["card"] for span in speech["line"] if span["card"]]
    assert [(chip["pile"], chip["index"]) for chip in chips] == [("h1", 0), ("b", 1)]
    assert [it["role"] for it in speech["paragraphs"]][:2] == ["action", "cause"]


def test_a_hint_ends_on_the_taught_rule_that_decides_it():
    position = braid(f1="5C", w="QC", h2="QC")
    found = ruling(position, *moves("draw w-h1"))
    rule = maxim_sentence(found.maxim, position.rules)
    assert told(position, "draw", rated(0.6, w_h1=0.4)).endswith(rule)


def test_of_two_true_drawbacks_the_one_that_makes_the_difference_is_told():
    position = table("backbone", f1="AC 2C 3C", t1="5C 4C", r1="3C 9D", r2="4C KD QD")
    rate = rated(0.6, t1_f1=0.3)
    for why, words in ((Why.TAKES_PLACE, "other 4♣"), (Why.REMOVES_BASE, "The 3♣ in the backbone")):
        assert words in told(position, "draw", rate, is_cause=lambda *it: it[2].why is why)  # noqa: B023
    assert "3♣" not in told(position, "draw", rate, is_cause=lambda *_: False)


def test_a_move_for_a_foundation_that_a_draw_leaves_open_is_said_to_be_in_no_hurry():
    for pile, is_open in (("h1", True), ("w", False)):
        position = braid(f1="5C 6C", f2="5C 6C", **{pile: "7C"})
        assert ("no hurry" in told(position, "draw", rated(0.6))) == is_open


def test_of_two_cards_for_the_last_empty_row_the_one_that_frees_more_gets_it():
    rows = {f"t{number}": "KH" for number in range(3, 9)}
    position = table("backbone", f1="AC 2C 3C", t1="5C 4C 3C", r1="9S QD", **rows)
    words = told(position, "t1-t2 t1-f1 t1-f1", rated(0.9, r1_t2=0.1))
    assert "That takes the place that the 3♣ in a row needs" in words


def test_a_better_line_that_moves_a_row_goes_on_until_the_place_is_gained():
    rows = {f"t{number}": "KH" for number in range(4, 9)}
    position = table("backbone", w="QS", t1="8C 7C", t2="9C", **rows)
    line = moves("t1-t3 t1-t2 t3-t2 w-t1")
    better = to_the_point(Mistake("w-t3", ()), position, line, lambda *_: False)
    assert better == ("t1-t3", "t1-t2", "t3-t2")


def test_a_review_shows_what_its_rule_finds_in_the_better_move():
    piles = {f"t{number}": "KC" for number in range(2, 9)}
    position = table("casket", r1="QS 9C", r2="QD 7H", l1="6H", **piles)
    said = mistake_words(position, Mistake("r1-t1", ("r2-t1",), blame="mistake"))
    assert "The 6♥ in the lid can then go onto the 7♥." in said.better


def test_a_drawback_that_both_moves_share_or_that_is_only_possible_is_no_reason():
    position = braid(f1="5C 6C", h1="7C", f2="5C")
    assert "other 7♣" not in told(position, "draw", rated(0.6, h1_f1=0.5))
    assert "Just as good: move the 7♣" in told(position, "draw", rated(0.6))
    stuck_twin = braid(f1="5C 6C", h1="7C", b="7C 2D")
    assert "other 7♣" not in told(stuck_twin, "draw", rated(0.6))
    assert "other 7♣" in told(stuck_twin, "draw", rated(0.999, h1_f1=0.99))
    both_places = braid(f1="5C 6C", h1="7C", f2="5C 6C", b="7C 2D")
    assert "other 7♣" not in told(both_places, "draw", rated(0.6, h1_f1=0.5))


@pytest.mark.parametrize(
    ("position", "line", "words"),
    [
        (
            braid(f1="5C", w="6C", h1="7C", b="2D 8C"),
            "w-f1 h1-f1 b-f1 draw",
            "The aim is to free the 8♣ in the braid. (1) Move the 6♣ from the waste",
        ),
        (
            braid(f1="5C", w="QC"),
            "draw",
            "The Q♣ would block the place until 6 more cards of its suit are played.",
        ),
        (braid(f1="5C", w="9C", h1="9C"), "draw", "The other 9♣ on a helper is within reach"),
        (braid(0, f1="5C", w="7H"), "w-h1", "close to the base rank, so you will need it early if"),
        (
            table("backbone", f1="AC 2C 3C", t1="5C 4C", r1="3C 9D"),
            "draw",
            "The 3♣ in the backbone (under 1 card) could be built onto the 4♣",
        ),
        (
            table("backbone", w="KS", t1="QS", **{f"t{n}": f"{n}H" for n in range(3, 9)}),
            "w-t2 t1-t2",
            "This costs no space",
        ),
        (
            table("casket", l1="6S", j="2D", t1="8S", w="7S"),
            "w-t1 l1-t1",
            "The aim is to free the 6♠ in the lid. A hidden card then turns up.",
        ),
        (
            table("casket", w="QH", r1="KD", r2="2S", r3="KC"),
            "w-r1",
            "That covers the 2♠, whose foundation lacks only the A♠ (still to come).",
        ),
        (
            table("fort", f5="AH 2H 3H 4H", f6="KH QH JH TH 9H 8H 7H 6H", w="5H", b="5H 9S 4H"),
            "w-f6",
            "That leaves the downward foundation for hearts (now at 6♥) waiting for the other 5♥ "
            "in the braid (under 2 cards). That holds up the 4♥ in the braid.",
        ),
        (
            table("well", w1="QS", t1="TS JS", r1="3D 9C"),
            "draw",
            "Why not move the Q♠ from a waste onto the J♠? The other Q♠ may lie face down",
        ),
        (
            table("well", w1="QS", w2="QS 2D", t1="JS", r1="3D 9C"),
            "draw",
            "The J♠ lies alone. Once that one card moves, its row takes a card from the reserve.",
        ),
        (
            table("well", f3="KH QH JH TH", t1="9H", t4="8H 9H", t2="7H", r1="3D 9C"),
            "t4-f3",
            "Why not move the other 9♥ from a row (the lone one) to a foundation? That takes the "
            "place that the 9♥ in a row",
        ),
        (
            table("backbone", t1="9C 8C", t2="3D"),
            "t1-t3",
            "The coach has no short reason for this move.",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_reason_in_words(position, line, words):
    advised = moves(line)[0]
    assert words in told(position, line, lambda move: 0.7 if move == advised else 0.5)


def test_any_legal_move_is_called_worse_with_a_reason_or_as_good():
    position = table("casket", f1="AC 2C", t1="9S", t2="4H", w="8S", l1="7S", j="KD")

    def answer(move, worse):
        reason = compare(position, moves("w-t1 l1-t1"), Move.parse(move), rated(0.8, w_r1=0.4))
        facts.check_reason(position, reason)
        both = in_both_languages(lambda: why_not_speech(position, reason, worse=worse))
        texts.check_speech(position, *both)
        return texts.whole_text(both[0])

    assert "The aim is to free the 7♠ in the lid" in answer("w-t1", False)
    assert "The 8♠ must wait" in answer("w-t3", True)
    assert "as good as the coach's move. You could move the card straight" in answer("t2-t3", False)
    assert "a little worse than the coach's move. It lowers" in answer("w-r1", False)
    assert "from 80% to 40%. The coach has a better plan." in answer("w-r1", True)


def test_a_waste_card_that_loses_the_last_empty_row_is_named():
    rows = {f"t{number}": "KH" for number in range(2, 9)}
    position = table("backbone", w="9S", r1="AD QC", **rows)
    words = told(position, "w-t1", rated(0.5, r1_t1=0.1))
    assert "Then the 9♠ in the waste has no place, and the next draw covers it." in words
    assert "no place" not in told(position, "w-t1", rated(0.5))


def test_a_twin_in_a_reserve_needs_the_foundation_more_than_the_last_of_a_lid_pile():
    position = table("casket", f1="AC 2C", l1="3C", r1="KD 9H 3C")
    words = told(position, "r1-f1", rated(0.5, l1_f1=0.3))
    assert "That takes the place that the 3♣ in a reserve needs." in words


def test_a_card_on_a_foundation_is_wanted_back_and_not_just_moved():
    position = table("casket", f1="AC 2C 3C", t1="4C", t2="9D 2C", t3="KS", r1="KD 3C 2C")
    words = told(position, "f1-t1 r1-t1 r1-f1", rated(0.5, t1_f1=0.3))
    assert "That covers the 3♣, which you want to take back." in words


def test_a_needed_cards_twin_that_lies_deeper_in_the_braid_is_named():
    piles = {"f1": "AC 2C 3C 4C 5C", "f2": "KC QC JC TC 9C", "h1": "8C"}
    under, over = (table("fort", b=it, **piles) for it in ("7C 2D 3D 8C 4D", "2D 8C 7C 3D 4D"))
    rate = rated(0.6, h1_f2=0.1)
    assert "The other 7♣ in the braid (under 4 cards) is no help" in told(under, "draw", rate)
    assert "no help" not in told(over, "draw", rate)


def test_a_loss_of_a_few_points_is_called_little():
    position = braid(f1="5C 6C", h1="7C", b="6C 7C 2D", f2="5C")
    assert "winning a little, from 60% to 57%" in told(position, "draw", rated(0.6, h1_f1=0.57))


def test_a_move_that_shows_two_points_lower_is_not_just_as_good():
    position = table("well", t4="4D", o1="AD 2D 3D", s="2C")
    near, far = (told(position, "draw", rated(0.056, t4_o1=it)) for it in (0.052, 0.044))
    assert "Just as good" in near and "Nearly as good" in far


def test_a_base_is_not_kept_for_a_card_that_the_advised_draw_passes_over():
    piles = {"f4": "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D", "o1": "AD", "s": "5C"}
    on_top, covered = (table("well", w1=it, **piles) for it in ("2D", "2D 9H"))
    rate = rated(0.8, o1_f4=0.6)
    assert "could be built onto the A♦" not in told(on_top, "draw", rate)
    assert "could be built onto the A♦" in told(covered, "draw", rate)
