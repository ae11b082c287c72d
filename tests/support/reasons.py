"""Small tables, and the coach's checked words about them."""

import json

from backbone import Card, Move, Position
from backbone.coach.hints.reasons import (
    Reason,
    explain,
)
from backbone.coach.hints.steps import steps_of
from backbone.engine.cards import UNKNOWN
from backbone.wording import reason_words
from backbone.wording.reasons import hint_speech
from tests.support.pinned import arranged
from tools.checks.coach import facts, texts
from tools.checks.coach.games import in_both_languages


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
