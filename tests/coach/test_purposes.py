"""What a move or a plan is for, and what has changed when advice reverses."""

import pytest

from backbone.coach.hints.reasons import (
    explain,
    positions,
)
from backbone.coach.hints.reasons.obstacles import obstacles
from backbone.coach.hints.steps import steps_of
from backbone.wording.reasons import hint_speech, resign_speech
from backbone.wording.speech import plain
from tests.support.reasons import braid, checked_words, moves, rated, table, told
from tools.checks.coach import texts
from tools.checks.coach.games import in_both_languages


def test_a_card_for_a_reserve_is_told_what_it_covers():
    rows = {f"t{number}": "KH" for number in range(1, 9)}
    position = table("casket", w="6S", r1="QD", r2="3D", **rows)
    assert "covers the Q♦, which is further from a foundation" in told(position, "w-r1")
    assert "further" not in told(position, "w-r2")
    assert "There it covers nothing" in told(position, "w-r3")


def test_a_plan_keeps_its_purpose_and_leaves_out_the_moves_that_it_does_not_need():
    start = braid(f1="5C", w="6C", h1="7C", h2="5H", b="2D 8C")
    line = ["w-f1", "h2-f5", "h1-f1", "b-f1"]
    reason = explain(start, moves(" ".join(line)))
    assert (reason.plan, reason.chain) == ((*moves("w-f1"),), (*moves("w-f1 h1-f1 b-f1"),))
    here = [step.before for step in steps_of(start, moves(" ".join(line)))]
    aside, going_on, last = (
        told(here[at], " ".join(line[at:]), past=" ".join(line[:at]), start=start)
        for at in (1, 2, 3)
    )
    assert "After this, the plan for the 8♣ in the braid goes on." in aside
    assert going_on.startswith("The aim is to free the 8♣ in the braid.")
    assert last.startswith("That shortens the braid.")


def test_a_card_is_promised_a_place_only_if_the_next_hint_plays_it():
    position = braid(f1="5C", b1="6C", b="5H 2D")
    assert "5♥" in told(position, "b1-f1 b-f5 draw")
    assert "5♥" not in told(position, "b1-f1 draw")
    assert "7♣" not in told(braid(f1="5C", w="6C", b1="7C", b="9H 2D"), "w-f1 draw")


def test_a_purpose_that_lies_too_far_ahead_is_not_given():
    helpers = {f"h{n}": f"{rank}C" for n, rank in enumerate("6789TJQ", 1)}
    position = braid(f1="5C", b="2D KC", **helpers)
    line = " ".join(f"{name}-f1" for name in (*helpers, "b"))
    assert "K♣" not in told(position, line)
    assert len(explain(position, moves(line)).chain) == 6


def test_a_card_that_was_drawn_past_is_not_parked_without_a_word():
    start = braid(f1="5C", f3="5S", b="2D", w="JS", s="KH 6C")
    position = positions.face_up(steps_of(start, moves("draw"))[-1].after)
    assert told(position, "w-f1 w-h1", past="draw", start=start).startswith(
        "A moment ago, the J♠ was left in the waste. Since then you have turned up the 6♣. Now"
    )


def test_a_card_that_was_drawn_past_and_is_parked_to_reach_another_is_in_the_way():
    start = braid(f1="5C", f3="5S", b="2D", w="7C JS", s="KH 6C")
    position = positions.face_up(steps_of(start, moves("draw"))[-1].after)
    assert "Now the J♠ is in the way." in told(position, "w-f1 w-h1 w-f1", past="draw", start=start)


def test_a_draw_past_a_card_for_a_foundation_has_a_reason_however_little_it_gains():
    position = positions.face_up(braid(f1="5C", b1="6C", b="2D 6C 9H", s="KH 3S"))
    barely, level = (
        told(position, "draw", lambda move, other=other: other if move.target else 0.9)
        for other in (0.895, 0.9)
    )
    assert "the other 6♣ in the braid" in barely and "only a little" in barely
    assert "Nearly as good" in level


def test_a_card_that_was_drawn_past_is_not_parked_without_a_word_after_other_moves_either():
    start = braid(f1="5C", f3="5S", b="2D", w="JS", h2="7C", s="KH 6C")
    past = "draw w-f1 h2-f1"
    position = positions.face_up(steps_of(start, moves(past))[-1].after)
    assert "the J♠ was left in the waste" in told(position, "w-h1", past=past, start=start)


def test_a_hint_against_a_taught_rule_says_that_it_is_an_exception():
    twin, no_twin = (braid(f1="5C", b="8C", w="7C", h2=it, s="KH 3S") for it in ("7C", "9H"))
    assert "an exception to the rule" in told(twin, "w-h1")
    assert "exception" not in told(twin, "draw") + told(no_twin, "w-h1")


def test_a_draw_that_only_ties_with_a_taught_move_says_that_the_rule_favours_the_move():
    position = positions.face_up(table("backbone", w="TD", t1="JD", s="2D 5C", r1="7H"))
    assert "favours moving the card" in told(position, "draw", rated(0.5))


def test_later_moves_get_no_credit_for_the_card_that_the_first_one_frees():
    rows = {"t1": "QD", "t2": "6S", "t3": "TH", "t4": "2S", "t5": "KC", "t6": "JC TC", "t8": "KH"}
    position = table("backbone-one-pass", w="3H QC", s="2D", r1="7D", **rows)
    assert "In 3 moves" not in told(position, "w-t5 t6-t7 t6-t5")


def test_no_card_is_watched_for_that_only_the_further_foundation_needs():
    piles = {"f1": "5C 6C", "f2": "5C", "b1": "8C", "s": "6C 7C"}
    free, blocked = (positions.face_up(braid(b=b, **piles)) for b in ("2D", "7C 2D 3D 4D 2H"))
    assert "Watch for the 7♣" in told(free, "draw")
    assert "Watch for" not in told(blocked, "draw")


@pytest.mark.parametrize(
    ("stock", "past", "words"),
    [
        ("9H", "draw", "turned up the 9♥. That does not help the 3♣, and waiting no longer pays."),
        ("QC", "draw", "Since then you have turned up the Q♣. Waiting no longer pays."),
        ("4C", "draw w-t2", "Now the 3♣ has a place either way."),
        ("4C", "draw w-t2 r1-t3 r1-t2", "Now the 3♣ has been played."),
    ],
)
def test_advice_that_reverses_says_what_changed(stock, past, words):
    start = table("backbone", s=f"KD {stock}", f1="AC 2C 3C", t1="5C 4C", r1="3C 9D")
    position = positions.face_up(steps_of(start, moves(past))[-1].after)
    reason = told(position, "t1-f1", past=past, start=start)
    assert reason.startswith("A moment ago, the 4♣ was held back for the 3♣")
    assert words in reason


def test_a_card_that_was_watched_for_or_has_just_gone_home_is_not_passed_over_in_silence():
    start = table("backbone", s="KD AH", r1="2H")
    assert "Watch for the A♥." in told(positions.face_up(start), "draw")
    drawn = positions.face_up(start.play("draw"))
    assert "The A♥ has come, but" in told(drawn, "draw", rated(0.5), "draw", start)
    start = table("casket", s="KD 5S", f3="AS 2S 3S 4S 5S", t1="7S 6S")
    drawn = positions.face_up(start.play("t1-f3").play("draw"))
    words = told(drawn, "f3-t1 w-t1", past="t1-f3 draw", start=start)
    assert "the 6♠ went to a foundation. Since then you have turned up the 5♠. Now the" in words
    assert "Now the 6♠ is needed back." in words


def test_the_direction_is_given_by_the_cards_that_decide_it_where_they_lie():
    position = braid(0, f1="5C", h1="6C", h2="4C", b="6H 7S KH JD 9D 3S 2H", b1="4H")
    assert told(position, "h2-f1").startswith(
        "Every foundation then builds down. Going down, you are soon rid of the 4♥ on a field and "
        "the 3♠ in the braid (under 1 card). Going up, you would "
        "soon need the 6♥ in the braid (under 6 cards) and the 7♠ in the braid (under 5 cards)."
    )
    waiting = told(position.with_piles({"h2": ()}), "draw")
    assert "That makes every foundation build up, for good." in waiting


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (
            braid(f1="5C", b="6C 6C 2D 7C", b1="KC", b2="QC", b3="JC", b4="TC"),
            "The 7♣ in the braid has to wait for the 6♣ in the braid (under 2 cards), which lies",
        ),
        (
            table("backbone", round=2, w="AC AC KD 9D 8S 7H"),
            "will soon need the A♣ in the waste (under 4 cards), and no copy is easier to reach.",
        ),
        (table("backbone", round=2, w="KD 9D 8S"), "still 2 cards to dig out. No redeal is left."),
        (table("backbone", w="KD 9D 8S"), "The coach has no short reason for that."),
    ],
    ids=["deadlock", "buried", "backlog", "backlog with a redeal"],
)
def test_a_game_as_good_as_lost_is_told_why_once(position, words):
    reason = explain(position, moves("draw"))._replace(obstacles=obstacles(position))
    assert words in checked_words(position, reason)
    first, again = (hint_speech(position, reason, knows_lost=it) for it in (False, True))
    assert plain(first["line"]) == "This game is as good as lost. Best try: draw."
    assert "lost" not in plain(again["line"]) and words not in texts.whole_text(again)
    assert "still as good as lost" in texts.whole_text(again)
    texts.check_speech(position, *in_both_languages(resign_speech))


def test_a_card_that_was_waiting_for_a_draw_is_not_buried_in_silence():
    rows = {f"t{number}": "KH" for number in range(2, 9)}
    start = table("casket", s="KD 9C", t1="7S", r1="5S", r2="9D", r3="TD", **rows)
    assert "Watch for the 6♠." in told(positions.face_up(start), "draw")
    drawn = positions.face_up(start.play("draw"))
    words = "The 6♠ has not come, so the 5♠ must wait longer."
    assert words in told(drawn, "w-r1", past="draw", start=start)
    assert "not come" not in told(drawn, "w-r2", past="draw", start=start)


def test_a_card_that_moves_now_is_not_the_goal_of_a_later_plan():
    start = table("backbone", f5="AH 2H 3H 4H 5H", w="6H", t1="7H", t2="8H", t3="KS")
    line = moves("w-f5 t1-t2 t2-f5")
    words = told(start.play(line[0]), "t1-t2 t2-f5", past="w-f5", start=start)
    assert "goes on" not in words


def test_no_card_is_parked_for_the_sake_of_one_that_is_held_back_for_its_twin():
    piles = {"f1": "AC", "f2": "KC QC JC TC 9C", "w": "8C 2H 7C"}
    free, blocked = (table("fort", b=it, **piles) for it in ("2D 3D 4D 5D", "8C 3D 4D 5D"))
    assert "lacks only the 8♣" in told(free, "w-h1")
    assert "8♣" not in told(blocked, "w-h1")


def test_a_plan_against_a_taught_rule_says_that_it_is_an_exception():
    position = braid(f1="5C 6C", b="2D", w="7C QH", h2="QH", s="KH 3S")
    words = told(position, "w-h1 w-f1")
    assert "(2) Move the 7♣" in words and "an exception to the rule" in words
