"""Where no short chain explains a move, the coach says what its line gains, and how far off."""

from backbone import Move
from backbone.coach.hints.reasons import compare
from backbone.coach.review.mistakes import Mistake
from backbone.wording.reasons import why_not_speech
from backbone.wording.review import mistake_words
from tests.support.reasons import moves, rated, table, told
from tools.checks.coach import facts, texts
from tools.checks.coach.games import in_both_languages

KINGS = {f"t{number}": "KH" for number in range(4, 9)}


def answer(position, line, move, *, worse=True):
    move = Move.parse(move)
    reason = compare(position, moves(line), move, lambda it: 0.4 if it == move else 0.8)
    facts.check_reason(position, reason)
    both = in_both_languages(lambda: why_not_speech(position, reason, worse=worse))
    texts.check_speech(position, *both)
    return texts.whole_text(both[0])


def test_filling_the_place_that_a_rearrangement_needs_is_set_against_its_gain():
    position = table("casket", t1="8H 7H", t2="9H", r1="KD 5D", r2="2C", r3="3C", **KINGS)
    words = answer(position, "t1-t3 t1-t2 r1-t1 t3-t2", "r1-t3")
    assert words.startswith("What if you move the 5♦")
    assert "That fills an empty place that you need for moving cards about." in words
    assert words.count("In 4 moves, the coach's plan frees the 5♦ in a reserve") == 1
    assert "and leaves a place empty." in words and "shorter" not in words


def test_a_plan_that_only_borrows_the_place_says_so():
    piles = {
        "f7": "AD 2D 3D 4D 5D 6D 7D",
        "t1": "3D 2D",
        "t2": "KS",
        "r1": "KC 9C",
        "r2": "2C",
        "r3": "3C",
    }
    words = answer(table("casket", **piles, **KINGS), "f7-t3 " * 5 + "t1-t3 t1-f7", "r1-t3")
    assert "In 7 moves, the coach's plan rearranges the piles, and has that place empty" in words


def test_a_shortcut_to_where_the_plan_takes_a_card_does_not_upset_it():
    position = table("backbone-one-pass", f7="AD", w="2D", t1="3D")
    assert "coach's plan" not in answer(position, "w-t1 t1-f7 t1-f7", "w-f7")


def test_a_gain_that_lies_far_ahead_is_given_as_such():
    position = table("casket", f5="AH 2H 3H 4H 5H 6H 7H 8H 9H", t1="TH", r1="KC 2H")
    assert told(position, "f5-t1 " * 7 + "r1-t1").startswith(
        "In 8 moves, the coach's plan frees the 2♥ in a reserve. The coach has no shorter reason."
    )


def test_a_reserve_is_judged_by_all_the_cards_that_it_holds():
    rows = {f"t{number}": "KH" for number in range(1, 9)}
    position = table("casket", w="9S", r1="2D 4C KD", r2="5C QD", r3="3H 3S 3D JC", **rows)
    assert (
        "That buries 2 cards that are nearer to a foundation, such as the 2♦. "
        "The coach's move buries only 1."
    ) in answer(position, "w-r2", "w-r1")
    assert "buries" not in answer(position, "w-r1", "w-r2")


def test_a_lone_card_is_pinned_by_one_from_another_row_too():
    position = table("well", t1="3S", t2="4S", r1="3D 9C", r2="4D 8C")
    assert "The 3♠ lies alone." in told(position, "draw", rated(0.6, t2_t1=0.4))


def test_a_lone_card_is_pinned_in_backbone_only_while_no_row_is_empty():
    full = table("backbone", w="6C", t1="7C", t2="2D", t3="2H", **KINGS)
    assert "you have an empty place again" in answer(full, "draw", "w-t1")
    words = answer(full.with_piles({"t2": ()}), "draw", "w-t1")
    assert "no short reason against it. The coach rates its own move higher, but may" in words


def test_a_review_has_the_reason_that_lies_beyond_its_better_moves():
    position = table("casket", t1="8H 7H", t2="9H", r1="KD 5D", r2="2C", r3="3C", **KINGS)
    plan = ("t1-t3", "t1-t2", "r1-t1", "t3-t2")
    mistake = Mistake("r1-t3", plan[:1], blame="mistake", chances=(0.8, 0.4), plan=plan)
    assert "In 4 moves, the coach's plan frees" in mistake_words(position, mistake).why


def test_a_move_that_can_be_taken_straight_back_does_not_lower_the_chance():
    words = answer(table("casket", t1="9S", t2="5H 4H", w="8S"), "w-t1", "t2-t3", worse=False)
    assert "about as good" in words and "lowers" not in words
