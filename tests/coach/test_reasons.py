"""A reason is the fact that sets a move apart from the obvious other, and it is put into words."""

import json
from functools import cache
from random import Random

import pytest

from backbone import Card, Move, Position
from backbone.coach.hints.reasons import (
    Reason,
    Why,
    compare,
    explain,
    explain_from_memory,
    positions,
    reasons_along,
)
from backbone.coach.hints.reasons.obstacles import obstacles
from backbone.coach.hints.steps import steps_of
from backbone.coach.lessons.maxims import ruling
from backbone.coach.review.better_line import to_the_point
from backbone.coach.review.mistakes import Mistake
from backbone.engine import CATALOGUE
from backbone.engine.cards import UNKNOWN
from backbone.wording import reason_words, using_language
from backbone.wording.advice import maxim_sentence
from backbone.wording.moves import move_words
from backbone.wording.reasons import hint_speech, resign_speech, why_not_speech
from backbone.wording.speech import plain
from tests.support.pinned import arranged
from tests.support.strategies import FAMILIES
from tools.checks.coach import facts, texts
from tools.checks.coach.games import in_both_languages
from tools.harness.wins import won_game


def table(game, base_rank=0, direction=0, round=1, **piles):
    """A position whose cards have serials. `?` in the stock stands for an unknown card."""
    unknown = piles.get("s", "?") == "?"
    position = arranged(game, **piles | ({"s": ""} if unknown else {}))
    serials = iter(range(200))
    numbered = {
        name: tuple(Card(card.rank, card.suit, next(serials)) for card in pile)
        for name, pile in position.piles.items()
    }
    numbered["s"] += (UNKNOWN,) * 9 * unknown
    return Position(position.rules, numbered, round, base_rank, direction)


def braid(direction=1, **piles):
    full = dict.fromkeys(("b1", "b2", "b3", "b4"), "KD") | {"b2": "QD", "b3": "QS", "b4": "KS"}
    return table("braid", 5, direction, **full | piles)


def moves(text):
    return [Move.parse(word) for word in text.split()]


def rated(best, **others):
    return lambda move: others.get(str(move).replace("-", "_"), best)


def told(position, line, rate=None, past="", start=None, **more):
    """The reason for a line in English, after its facts and both languages have been checked."""
    steps = steps_of(start, moves(past)) if past else []
    reason = explain(position, moves(line), rate, steps, **more)
    return checked_words(position, reason, [step.before for step in steps])


def checked_words(position, reason, past=()):
    facts.check_reason(position, reason, past)
    assert Reason.from_json(json.loads(json.dumps(reason.as_json()))) == reason
    texts.check_speech(position, *in_both_languages(lambda: hint_speech(position, reason)))
    return reason_words(position, reason)


def test_a_card_is_held_back_with_the_chain_that_its_twin_would_wait_for():
    position = braid(f1="5C 6C", h1="7C", b="6C 7C 2D", f2="5C")
    assert told(position, "draw", rated(0.6, h1_f1=0.1)).startswith(
        "Why not move the 7♣ from a helper to a foundation? That takes the place that the other "
        "7♣ in the braid (under 1 card) needs. Its other chance is the other foundation for clubs "
        "(now at 5♣), which first needs the 6♣ in the braid (under 2 cards). It lowers your "
        "chance of winning from 60% to 10%."
    )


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


def test_a_card_for_a_reserve_is_told_what_it_covers():
    rows = {f"t{number}": "KH" for number in range(1, 9)}
    position = table("casket", w="6S", r1="QD", r2="3D", **rows)
    assert "covers the Q♦, which is further from a foundation" in told(position, "w-r1")
    assert "further" not in told(position, "w-r2")
    assert "There it covers nothing" in told(position, "w-r3")


def test_a_better_line_that_moves_a_row_goes_on_until_the_place_is_gained():
    rows = {f"t{number}": "KH" for number in range(4, 9)}
    position = table("backbone", w="QS", t1="8C 7C", t2="9C", **rows)
    line = moves("t1-t3 t1-t2 t3-t2 w-t1")
    better = to_the_point(Mistake("w-t3", ()), position, line, lambda *_: False)
    assert better == ("t1-t3", "t1-t2", "t3-t2")


def test_a_drawback_that_both_moves_share_or_that_is_only_possible_is_no_reason():
    position = braid(f1="5C 6C", h1="7C", f2="5C")
    assert "other 7♣" not in told(position, "draw", rated(0.6, h1_f1=0.5))
    assert "Just as good: move the 7♣" in told(position, "draw", rated(0.6))
    stuck_twin = braid(f1="5C 6C", h1="7C", b="7C 2D")
    assert "other 7♣" not in told(stuck_twin, "draw", rated(0.6, h1_f1=0.59))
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


@pytest.mark.parametrize(
    ("stock", "past", "words"),
    [
        ("9H", "draw", "Since then you have turned up the 9♥. Waiting no longer pays."),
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
    assert "turned up the 5♠. The 6♠ is now needed back from the foundation." in words


@pytest.mark.parametrize(
    ("piles", "line", "other", "words"),
    [
        (
            {"s": "2H 7C 9S", "h1": "7C"},
            "draw draw w-f1",
            "h1-f1 draw draw draw",
            "From memory: the other 7♣ comes in 2 draws. The other 7♣ will need that place.",
        ),
        (
            {"s": "9C 2H 7C", "w": "8C"},
            "w-h1 draw w-f1 h1-f1 draw draw w-f1",
            "draw w-f1 draw draw",
            "the 9♣ comes in 3 draws. Only after the coach's move can the 9♣ go to a foundation.",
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
    ],
    ids=["twin", "chain", "vain wait", "no one card"],
)
def test_a_hint_from_memory_names_the_card_recalled(piles, line, other, words):
    position = braid(round=2, f1="5C 6C", f2="5C", **piles)
    reason = next(explain_from_memory(position, moves(line), moves(other)))
    assert words in checked_words(position, reason)


def test_the_direction_is_given_by_the_cards_that_decide_it_where_they_lie():
    position = braid(0, f1="5C", h1="6C", h2="4C", b="6H 7S KH JD 9D 3S 2H", b1="4H")
    assert told(position, "h2-f1").startswith(
        "Every foundation then builds down. Going down, you are soon rid of the 4♥ on a field and "
        "the 3♠ in the braid (under 1 card). Going up, you would "
        "soon need the 6♥ in the braid (under 6 cards) and the 7♠ in the braid (under 5 cards)."
    )
    waiting = told(position.with_piles({"h2": ()}), "draw")
    assert "That makes every foundation build up, for good." in waiting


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


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (
            braid(f1="5C", b="6C 6C 2D 7C", b1="KC", b2="QC", b3="JC", b4="TC"),
            "The 7♣ in the braid has to wait for the 6♣ in the braid (under 2 cards), which lies",
        ),
        (
            table("backbone", round=2, w="AC AC KD 9D 8S 7H"),
            "A foundation needs the A♣ in the waste (under 4 cards), which lies too deep.",
        ),
        (table("backbone", round=2, w="KD 9D 8S"), "still 2 cards to dig out. No redeal is left."),
    ],
    ids=["deadlock", "buried", "backlog"],
)
def test_a_game_as_good_as_lost_is_told_why_once(position, words):
    reason = explain(position, moves("draw"))._replace(obstacles=obstacles(position))
    assert words in checked_words(position, reason)
    first, again = (hint_speech(position, reason, knows_lost=it) for it in (False, True))
    assert plain(first["line"]) == "This game is as good as lost. Best try: draw."
    assert "lost" not in plain(again["line"]) and words not in texts.whole_text(again)
    assert "still as good as lost" in texts.whole_text(again)
    texts.check_speech(position, *in_both_languages(resign_speech))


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


@cache
def shown_win(name):
    game = won_game(name)
    return game, list(reasons_along(steps_of(game.positions[0], game.moves)))


@pytest.mark.parametrize(
    "name", [it if it in FAMILIES else pytest.param(it, marks=pytest.mark.slow) for it in CATALOGUE]
)
def test_every_reason_of_a_shown_win_is_true(name):
    game, reasons = shown_win(name)
    positions = game.positions
    for at, reason in enumerate(reasons):
        position = positions[at]
        facts.check_reason(position, reason, positions[max(0, at - 6) : at])
        both = in_both_languages(lambda: hint_speech(position, reason))  # noqa: B023
        texts.check_speech(position, *both)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_reason_owes_nothing_to_a_face_down_card_of_the_past(family):
    game, rng = won_game(family), Random(family)
    for at in range(6, game.move_count, 9):
        position, start = game.positions[at], game.positions[at - 6]
        if position.round != start.round:
            continue
        hidden = {name: position.hidden_count(name) for name in position.piles}
        cards = [card for name, count in hidden.items() for card in start.piles[name][:count]]
        rng.shuffle(cards)
        other = start.with_piles(
            {
                name: (*(cards.pop() for _ in range(count)), *start.piles[name][count:])
                for name, count in hidden.items()
            }
        )
        one, another = (
            explain(positions.face_up(position), game.moves[at:], past=steps_of(it, past))
            for it in (start, other)
            for past in [game.moves[at - 6 : at]]
        )
        assert one == another


def test_every_kind_of_fact_has_a_check_and_a_false_fact_fails_it():
    assert set(facts.CHECKS) == set(Why)
    failures = 0
    game, reasons = shown_win("fort")
    for position, reason in zip(game.positions, reasons, strict=False):
        if (fact := reason.purpose) and fact.why is Why.PARKS:
            for wrong in (fact._replace(cards=fact.cards[1:]), fact._replace(card=fact.cards[0])):
                with pytest.raises(AssertionError):
                    facts.check_reason(position, reason._replace(purpose=wrong))
                failures += 1
    assert failures
