"""All that the coach says of careless games is true, and so are the games that it once got wrong.

`python -m tools.checks.coach` runs the same checks over hundreds of games.
"""

import re
from copy import deepcopy

import pytest

from backbone import Game, Move, analyse, hint
from backbone.coach.review.blame import judged_move
from backbone.coach.review.causes import Cause, Harm
from backbone.coach.review.drops import chart
from backbone.coach.review.finding import review
from backbone.coach.review.mistakes import Mistake
from backbone.engine import CATALOGUE
from backbone.players.fair.player import fair_plan
from backbone.wording.review import mistake_speech, review_summary
from backbone.wording.speech import plain
from tests.support.pinned import recorded_game
from tests.support.sampling import slow
from tests.support.strategies import FAMILIES
from tools.checks.coach import texts
from tools.checks.coach.games import (
    careless_game,
    check_game,
    check_hints,
    check_review,
)

SECONDS = 1  # Whatever a review finds in the time, its claims must hold.


def hints(game, count):
    return [texts.whole_text(checked.english) for checked in check_hints(game, count)]


def answer(name, turning_point):
    """The checked answer to a lost game's review, whose turning point is known."""
    game = recorded_game(name)
    found = review(game, 30, last_winnable=turning_point - 1, first_unwinnable=turning_point)
    _verdict, checked = check_review(game, found)
    return texts.whole_text(checked.english)


@pytest.mark.parametrize(
    ("name", "deals"),
    [
        *(pytest.param(it, [4], id=it) for it in FAMILIES),
        *(pytest.param(it, range(1, 6), id=f"{it}-5", marks=pytest.mark.slow) for it in CATALOGUE),
    ],
)
def test_every_claim_about_careless_games_is_true(name, deals):
    checked = []
    for deal in deals:
        game = careless_game(name, deal)
        checked += check_game(game, review(game, SECONDS), stretches=3)
    assert {each.topic for each in checked} >= {"review", "hint", "why not"}
    assert len({kind for each in checked for kind in each.kinds}) >= 8


def test_words_that_misplace_a_card_or_mix_up_twins_fail_the_checks():
    game = recorded_game("braid-16-lost")
    found = review(game, 30, last_winnable=197, first_unwinnable=198)
    _verdict, checked = check_review(game, found)
    for right, wrong in (("on a helper", "in the braid"), ("the other ", "the "), ("er 6", "er 5")):
        english = deepcopy(checked.english)
        for span in (span for paragraph in english["paragraphs"] for span in paragraph["spans"]):
            span["text"] = span["text"].replace(right, wrong)
        with pytest.raises(AssertionError):
            texts.check_speech(game.positions[197], english, checked.german)


def test_a_card_drawn_past_is_named_once_with_the_move_that_makes_room_for_it():
    told = answer("backbone-11-lost", 159)
    assert "That covered the 8♠ in the waste, and no redeal was left." in told
    assert "The 8♠ had no place yet, but one could be made" in told


def test_a_card_that_lay_in_the_stock_is_not_said_to_have_been_seen():
    told = answer("braid-18-lost", 152)
    assert "in the stock" in told
    assert "could be seen" not in told


def test_a_choice_that_only_a_long_search_settles_is_not_said_to_have_been_seen():
    game = careless_game("casket", 2003)
    found = review(game, 30, last_winnable=205, first_unwinnable=206)
    _verdict, checked = check_review(game, found)
    assert "many moves later" in texts.whole_text(checked.english)
    assert "could be seen" not in texts.whole_text(checked.english)


def test_a_plan_for_an_empty_place_ends_once_it_has_the_place():
    assert hints(careless_game("backbone-plus", 2011).up_to(54), 8)  # a false aim fails its check


def test_the_command_line_does_not_call_the_card_played_the_other():
    game = recorded_game("braid-16-lost")
    found = review(game, 30, last_winnable=197, first_unwinnable=198)
    told = review_summary(game, found, numbered=True)
    assert "leave the 8♦ where it is, and move the other 8♦ from helper 7" in told


def test_a_lapse_of_memory_says_what_the_card_recalled_has_to_do_with_the_move():
    game = careless_game("long-braid", 3052)
    earlier = game.up_to(171)
    speech = mistake_speech(earlier.position, judged_move(earlier, game.moves[171]))
    assert "when the A♣ comes. Your move kept the A♣ from going" in texts.whole_text(speech)
    told = answer("braid-16-lost", 198)  # a far spade has nothing to do with these diamonds
    assert "recall the stock" in told and "♠" not in told


def test_bad_luck_with_no_known_win_names_the_card_that_turned_up():
    game = Game.deal("well", 45)
    move = Move.parse("r1-o1")
    card = game.position.play(move).piles["r1"][-1]
    speech = mistake_speech(game.position, Mistake(str(move), (), blame="luck"))
    assert f"That turned up the {card.label}." in texts.whole_text(speech)


@pytest.mark.parametrize(("name", "deal"), [("backbone", 46), ("braid", 42), ("casket", 44)])
def test_a_move_that_one_hint_warns_of_is_not_just_as_good_in_another(name, deal):
    told = " ".join(hints(Game.deal(name, deal), 50))
    warned = set(re.findall(r"Why not (move [^?]*empty[^?]*)\?", told))
    assert warned and "Nearly as good" in told
    assert not warned & set(re.findall(r"Just as good: (move [^.]*)\.", told))


def test_a_review_names_the_foundation_and_tells_twins_apart():
    told = answer("fort-11-lost", 2)
    assert "to the downward foundation" in told
    assert "the other Q♣ in the braid (under 15 cards)" in told
    assert "the upward foundation for clubs (now at 2♣)" in told
    assert "leave the 8♦ where it is, and move the other 8♦ from a helper" in answer(
        "braid-16-lost", 198
    )


@pytest.mark.parametrize("name", ["backbone-3", "well-2", "casket"])
def test_hints_that_once_contradicted_each_other_do_not(name):
    # A silent reversal fails its check.
    assert len(hints(recorded_game(f"{name}-before-hint"), 4)) == 4


def test_a_move_is_not_promised_if_the_next_hint_has_a_new_plan():
    game = recorded_game("casket-replanned")
    assert len(fair_plan(game)) > 1
    assert not any("Then the" in each for each in hints(game, 2))
    game.play(hint(game).move)
    assert hint(game).move == Move.parse("draw")


def test_the_chance_does_not_fall_while_hints_are_followed_and_no_card_turns_up():
    game, chances = recorded_game("casket-before-hint"), []
    for _ in range(6):
        chances.append(analyse(game, memory=False)[0].chance)
        game.play(hint(game).move)
    assert max(chances) - min(chances) < 0.02
    assert not [drop for drop in chart(game).drops if drop.count >= game.move_count - 6]


def test_the_direction_places_a_fields_card_on_its_field_and_a_lost_game_is_called_so():
    checked = list(check_hints(Game.deal("braid", 7), 12))
    assert ["as good as lost" in plain(it.english["line"]) for it in checked] == [1] + [0] * 11
    assert all("as good as lost" in texts.whole_text(each.english) for each in checked)
    direction = next(each for each in checked if "direction" in each.kinds)
    assert " on a field" in texts.whole_text(direction.english)


def test_each_step_of_a_plan_has_a_purpose():
    told = hints(Game.deal("backbone", 7), 4)[1:]
    assert not any("no short reason" in each or "as good" in each for each in told)


def test_a_helper_is_kept_empty_without_a_promise_to_any_one_card():
    told = hints(Game.deal("braid", 2), 60)
    assert any("to an empty helper?" in each for each in told)
    for each in told:  # only the card at hand is named, and the cards that it would wait for
        assert "Watch for" not in each or "block the place" not in each


def test_a_draw_in_well_answers_the_tempting_build():
    game, answered = Game.deal("well", 3), 0
    for checked in check_hints(game, 60):
        builds = [m for m in game.legal_moves() if m.source[0] == "w" and m.target[:1] == "t"]
        if (move := hint(game).move).source == "draw" and builds:
            assert re.search(
                "(Why not|(Just|Nearly) as good.*:) move", texts.whole_text(checked.english)
            )
            answered += 1
        game.play(move)
    assert answered


def test_an_unknown_card_is_not_named():
    assert "??" not in hint(recorded_game("casket-unknown-card")).reason


@pytest.mark.parametrize("deal", [20, *map(slow, range(11, 20))])
def test_the_hints_of_a_whole_very_well_keep_to_what_memory_has_said(deal):
    assert any("From memory" in it for it in hints(Game.deal("very-well", deal), 400))


@pytest.mark.parametrize(("name", "count"), [("one-pass-442-lost", 19), ("one-pass-447-lost", 16)])
def test_a_card_that_the_player_passed_over_against_the_hint_was_not_held_back(name, count):
    assert "held back" not in hints(recorded_game(name).up_to(count), 1)[0]


def test_the_last_move_of_a_plan_says_what_a_draw_would_cost():
    assert "That covers the 7♥" in hints(recorded_game("one-pass-442-lost").up_to(19), 1)[0]


def test_a_move_of_two_plans_keeps_the_aim_that_was_told_last():
    assert all("free the 4♦" in it for it in hints(recorded_game("two-plans"), 3))


def test_a_move_is_blamed_if_the_hints_move_keeps_the_win_though_its_plan_would_not():
    told = answer("one-pass-442-lost", 20)
    assert "favoured another move" in told and "luck" not in told


def test_a_move_is_luck_if_the_win_only_takes_the_hints_move_back():
    game = careless_game("backbone-plus", 9061)
    found = review(game, 30)
    assert (found.mistake.blame, found.mistake.coach_loses_too) == ("luck", True)
    assert len(list(check_review(game, found))) == 2


def test_a_move_that_the_last_hint_warned_of_is_not_advised_in_silence():
    warning, advice = hints(recorded_game("well-put-off"), 2)
    assert "Why not move the 2♠" in warning and "the 2♠ had to wait" in advice


def test_a_blocking_card_is_not_held_back_for_a_twin_that_comes_round_again():
    (text,) = hints(recorded_game("very-well-twin-in-waste"), 1)
    assert "The 5♥ lies alone" in text and "other 6♥" not in text


def test_memory_holds_no_harm_against_a_move_that_the_advised_plan_does_too():
    (text,) = hints(careless_game("well", 812).up_to(52), 1)
    assert "From memory" in text and "may need that place" not in text


def test_the_hints_own_move_is_owned_up_to_though_the_chance_was_poor():
    assert "the coach would have made the same move" in answer("one-pass-hint-lost", 11)


def test_a_draw_is_blamed_only_for_the_cards_that_the_better_moves_play():
    game = recorded_game("very-well-two-covered")
    covered = tuple(game.positions[110].piles[name][-1].serial for name in ("w2", "w3"))
    causes = (Cause(Harm.DRAWN_PAST, covered),)
    mistake = Mistake("draw", ("t1-o3", "r1-f1", "w2-f1"), causes=causes, blame="luck")
    told = texts.whole_text(mistake_speech(game.positions[110], mistake))
    assert "you had to play the 8♣ in a waste first" in told and "3♥" not in told


def test_covering_a_safe_card_in_the_last_round_is_no_lapse_of_memory():
    told = answer("fort-safe-card-covered", 166)
    assert "could be seen on the table" in told and "recall" not in told


def test_a_draw_warns_first_of_the_move_to_a_foundation_that_costs_most():
    (text,) = hints(recorded_game("braid-two-held-back"), 1)
    assert re.findall(r"Why not move the (\S+)", text) == ["9♦", "J♠"]


def test_neither_of_two_like_twins_is_said_to_need_the_others_place():
    (text,) = hints(recorded_game("very-well-twins-in-wastes"), 1)
    assert "as good: move the other 10♥" in text and "takes the place" not in text


def test_a_face_down_twin_is_worth_turning_a_card_for_but_not_a_draw():
    held, played = hints(recorded_game("well-twin-face-down"), 2)
    assert "may need that place once it is turned up" in held
    assert "No draw can bring it" in played


def test_a_move_that_only_makes_a_detour_is_not_said_to_spoil_the_plan():
    (text,) = hints(recorded_game("backbone-detour"), 1)
    assert "From memory" in text and "spoil" not in text


def test_the_wrong_foundation_is_explained_without_placing_a_face_down_twin():
    game = careless_game("fort", 33017)
    found = review(game, 30, last_winnable=188, first_unwinnable=189)
    _verdict, checked = check_review(game, found)
    assert "waiting for the other 7♥ (still to come)" in texts.whole_text(checked.english)
