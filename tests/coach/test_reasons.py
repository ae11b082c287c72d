"""Every reason is true, is put into words, and owes nothing to a card that has not shown."""

import json
import re
from functools import cache
from random import Random

import pytest

from backbone import Game, Move
from backbone.coach.hints.reasons import Reason, Why, known_steps, reason_for, reasons_along
from backbone.coach.hints.steps import steps_of
from backbone.engine import CATALOGUE, Position
from backbone.players.fair.knowledge import known_positions
from backbone.wording import reason_words, using_language
from tests.support import claims
from tests.support.pinned import arranged, cards
from tests.support.strategies import FAMILIES, played_at_random
from tools.harness.careless import play_carelessly
from tools.harness.wins import won_game


def careless_games(family):
    yield played_at_random(Random(family), family, 150)
    yield play_carelessly(Game.deal(family, 1))


@cache
def explained(name):
    """Each move of a win, as a player knows it, and of other games with every card known."""
    game, found = won_game(name), []
    for at, position in enumerate(list(known_positions(game))[:-1]):
        line = known_steps(position, game.moves[at:])
        found.append((position, [step.move for step in line], next(reasons_along(line))))
    for game in (*careless_games(name), won_game(name)) if name in FAMILIES else ():
        reasons = reasons_along(steps_of(game.positions[0], game.moves))
        found += [(game.positions[at], game.moves[at:], it) for at, it in enumerate(reasons)]
    return found


@pytest.mark.parametrize("name", CATALOGUE)
def test_every_reason_over_a_whole_game_is_true(name):
    for position, moves, reason in explained(name):
        try:
            claims.check(position, moves, reason)
        except Exception as error:
            error.add_note(f"{position}\n{moves[:12]}\n{reason}")
            raise


def test_every_kind_is_checked_and_worded():
    examples = [(position, reason) for name in CATALOGUE for position, _, reason in explained(name)]
    # A hint alone has chances, and its own test checks them.
    assert {reason.why for _, reason in examples} == set(claims.CHECKS) == set(Why) - {Why.CHANCES}
    for position, reason in examples[::3]:
        assert Reason.from_json(json.loads(json.dumps(reason.as_json()))) == reason
        for language in ("en", "de"):
            with using_language(language):
                words = reason_words(position, reason)
            assert re.fullmatch(r"([A-ZÄÖÜ][^{}?]*\.)?", words), words
            assert bool(words) == (reason.why is not Why.UNKNOWN)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_reason_for_a_line_reads_no_face_down_card(family):
    game, rng = won_game(family), Random(family)
    for at in range(0, game.move_count, 7):
        position = game.positions[at]
        counts = {name: position.hidden_count(name) for name in position.piles}
        hidden = [card for name, count in counts.items() for card in position.piles[name][:count]]
        rng.shuffle(hidden)
        shuffled = position.with_piles(
            {
                name: (*(hidden.pop() for _ in range(count)), *position.piles[name][count:])
                for name, count in counts.items()
            }
        )
        assert reason_for(shuffled, game.moves[at:]) == reason_for(position, game.moves[at:])


def braid(direction=1, **piles):
    position = arranged("braid", s="KC", **piles)
    return Position(position.rules, dict(position.piles), base_rank=5, direction=direction)


@pytest.mark.parametrize(
    ("position", "moves", "words"),
    [
        (
            braid(f1="5C", h1="6C", b="6C 2D 9H"),
            "draw",
            "Keep the 6♣ off the foundation: its twin in the braid needs that place.",
        ),
        (
            braid(f1="5C", w="6C", h1="7C", b="2D 8C"),
            "w-f1 h1-f1 b-f1 draw",
            "This plan of 3 moves frees the 8♣ in the braid to go to a foundation.",
        ),
        (
            braid(f1="5C", w="QC", b1="2H", b2="2H", b3="3H", b4="3H"),
            "draw",
            "Keep a helper empty. The Q♣ can't go to a foundation until 6 more of its suit have.",
        ),
        (
            arranged("backbone", s="KC", f1="AC 2C 3C", t1="4C", r1="3C 9D"),
            "draw",
            "Keep the 4♣ off the foundation, so that the 3♣ in the backbone can land on it.",
        ),
        (
            arranged("casket", l1="6S", j="2D", t1="8S", w="7S"),
            "w-t1 l1-t1 l1-t2",
            "That frees the 6♠ in the lid to go onto the 7♠. A hidden card then turns up.",
        ),
    ],
)
def test_a_reason_in_words(position, moves, words):
    assert reason_words(position, reason_for(position, map(Move.parse, moves.split()))) == words


def test_a_space_is_not_made_for_the_card_that_leaves_it():
    game = Game.deal("casket", 23)
    moves = (
        "t4-t7 l5-t7 draw w-r1 draw w-t4 t8-t4 draw w-r1 draw w-r2 draw w-r3 draw w-r2 draw w-r1 "
        "draw r1-t8 w-f1 t4-f1 t4-f1 draw w-r3 draw w-r1 draw w-t5 draw w-f3 f1-t4 draw w-r3 draw "
        "w-f5 draw w-f5"
    )
    for move in moves.split():
        game.play(move)
    line = known_steps(list(known_positions(game))[-1], [Move.parse("t4-f1")])
    assert line[0].card not in next(reasons_along(line)).cards


def test_the_direction_is_given_by_its_chances_and_the_cards_that_decide_it():
    position = braid(0, f1="5C", h1="6C", h2="4C", b="6H 7S KD JD QD 3S 4H")
    line = steps_of(position, [Move("h2", "f1")])
    reason = next(reasons_along(line, lambda position: {-1: 0.81, 1: 0.27}[position.direction]))
    assert (reason.cards, reason.deep) == (cards("4H 3S"), cards("6H 7S"))
    assert reason_words(position, reason).startswith("Down wins about 8 in 10, up about 3.")
    for chances, words in (
        ((0.04, 0.01), "The chances are poor either way."),
        ((0.53, 0.48), "Either way wins about 5 in 10."),
        ((0.99, 0.96), "Either way nearly always wins."),
    ):
        assert reason_words(position, reason._replace(chances=chances)).startswith(words)
    contrary = next(reasons_along(line, lambda position: {-1: 0.2, 1: 0.7}[position.direction]))
    assert not contrary.chances
    waiting = next(reasons_along(steps_of(position, map(Move.parse, ["draw", "h2-f1"]))))
    assert reason_words(position, waiting).startswith("The 6♣ would make every foundation build up")
