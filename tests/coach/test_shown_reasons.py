"""Reasons along whole games are true, and use no card that the player can't know."""

from functools import cache
from random import Random

import pytest

from backbone.coach.hints.reasons import (
    Why,
    explain,
    positions,
    reasons_along,
)
from backbone.coach.hints.steps import steps_of
from backbone.engine import CATALOGUE
from backbone.wording.reasons import hint_speech
from tests.support.sampling import slow
from tests.support.strategies import FAMILIES
from tools.checks.coach import facts, texts
from tools.checks.coach.games import in_both_languages
from tools.harness.wins import won_game


@cache
def shown_win(name):
    game = won_game(name)
    return game, list(reasons_along(steps_of(game.positions[0], game.moves)))


_QUICK = ("backbone", "fort", "well")


@pytest.mark.parametrize(
    "name", [*_QUICK, *map(slow, [it for it in CATALOGUE if it not in _QUICK])]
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
