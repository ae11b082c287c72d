"""Reads a record's lists of cards and of moves, whatever their commas, numbering and spacing."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from backbone.engine.cards import RANKS_BY_MARK, SUITS_BY_MARK, UNKNOWN, Card
from backbone.engine.errors import InputError, RecordError, SetupError, excerpt
from backbone.engine.faults import Refusal
from backbone.engine.moves import Move
from backbone.engine.record_sections import Lines

MAX_MOVES = 50_000

_NUMBERING = re.compile(r"(?<![\w-])\(?[0-9]{1,6} ?[.):]")
_RANK, _SUIT = ("|".join(map(re.escape, marks)) for marks in (RANKS_BY_MARK, SUITS_BY_MARK))
# Both must be whole words, as D is a suit and also the German queen: "2 D♥" is not the 2♦.
_SPACED_CARD = re.compile(rf"(?<![^ ,;.):=])({_RANK}) ({_SUIT})(?![^ ,;.])", re.IGNORECASE)
_CARD_WITHOUT_SUIT = re.compile(rf"({_RANK})\?+", re.IGNORECASE)
_HALF_MOVE = re.compile(r"(?<![\w-])\w{1,3}-$")

T = TypeVar("T")


class Reveal(NamedTuple):
    """`w=4H` among the moves: the unknown card on top of that pile is this one."""

    pile: str
    card: Card


Event = Move | Reveal


@contextmanager
def errors_at_line(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise RecordError(line, error.fault or str(error)) from None


def read_cards(section: Lines, *, may_be_unknown: bool = False) -> list[Card]:
    def parse(word: str) -> Card:
        if not (may_be_unknown and word.startswith("?")):
            return _card(word)
        if word != str(UNKNOWN):
            raise SetupError.because(Refusal.NOT_AN_UNKNOWN, text=excerpt(word))
        return UNKNOWN

    joined = [(number, _SPACED_CARD.sub(r"\1\2", text)) for number, text in section]
    return [card for _, card in _items(joined, parse, Refusal.TOO_MANY_CARDS)]


def read_events(section: Lines) -> list[tuple[int, Event]]:
    """The moves and the cards that they turned up, each with its line."""
    lines: Lines = []
    for number, text in section:
        text = re.sub(r" ?-+>? ?", "-", re.sub(r"^[-*•] ", "", text))
        if "=" in text:
            text = _SPACED_CARD.sub(r"\1\2", re.sub(" ?= ?", "=", text))
        if lines and (half := _HALF_MOVE.search(lines[-1][1][-6:])):  # wrapped at the dash
            earlier, start = lines.pop()
            lines.append((earlier, start.removesuffix(half[0])))
            text = half[0] + text
        lines.append((number, text))
    return _items(lines, _event, Refusal.TOO_MANY_MOVES)


def _card(word: str) -> Card:
    if word == str(UNKNOWN):
        raise SetupError.because(Refusal.UNKNOWN_OUTSIDE_POSITION)
    if _CARD_WITHOUT_SUIT.fullmatch(word):
        raise SetupError.because(Refusal.SUIT_LOST, text=excerpt(word))
    return Card.parse(word)


def _event(word: str) -> Event:
    if reveal := re.fullmatch("([a-z][0-9]{0,2})=(.+)", word, re.IGNORECASE):
        return Reveal(reveal[1], _card(reveal[2]))
    return Move.parse(word)


def _items(section: Lines, parse: Callable[[str], T], too_many: Refusal) -> list[tuple[int, T]]:
    """The cards or moves of a section, each with its line, and without commas or numbering."""
    items: list[tuple[int, T]] = []
    last_label = 0
    for number, text in section:
        words = re.findall(r"[^ ,;]+", _NUMBERING.sub(" ", text).removesuffix("."))
        with errors_at_line(number):
            for at, word in enumerate(words):
                # A bare number counts as numbering only in sequence, so "draw 3" is refused.
                numbers_line = at == 0 and word == str(last_label + 1)
                if at + 1 < len(words) and (numbers_line or word == str(len(items) + 1)):
                    last_label = int(word)
                elif len(items) == MAX_MOVES:
                    raise RecordError(number, too_many.fault(limit=MAX_MOVES))
                else:
                    items.append((number, parse(word)))
    return items
