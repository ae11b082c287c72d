"""The record format: written strictly, read as people type it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from backbone.engine.cards import Card
from backbone.engine.catalogue import Variant, find_variant
from backbone.engine.deals import checked_pack, deal_number, shuffled_pack
from backbone.engine.errors import RecordError, listed, quoted
from backbone.engine.moves import Move
from backbone.engine.options import Options, format_options, split_options
from backbone.engine.record_text import plain_lines
from backbone.engine.rules import Rules

MAX_MOVES = 50_000

_KEYS = ("game", "deal", "pack", "options", "moves", "version")
_KEY_LINE = re.compile(r"([^\W\d][\w-]*) ?: ?(.*)")
_MOVE_LIKE = re.compile(r"(\W|\d|draw|redeal|[a-z]\d* ?- ?[a-z])+", re.IGNORECASE)
_NUMBERING = re.compile(r"(?<![\w-])\(?[0-9]{1,6} ?[.):]")

Lines = list[tuple[int, str]]
T = TypeVar("T")


class Record(NamedTuple):
    variant: Variant
    rules: Rules
    pack: list[Card]
    deal_number: str | None
    moves: list[tuple[int, Move]]  # each with its line


def write_record(
    game_id: str, deal: str | Sequence[Card], options: Options, moves: Sequence[Move]
) -> str:
    lines = [f"game: {game_id}"]
    lines += [f"deal: {deal}"] if isinstance(deal, str) else ["pack:", *_in_rows(deal, 13)]
    if options:
        lines.append(f"options: {format_options(options)}")
    return "\n".join([*lines, "moves:", *_in_rows(moves, 12), ""])


def _in_rows(items: Sequence[object], width: int) -> list[str]:
    return [" ".join(map(str, items[at : at + width])) for at in range(0, len(items), width)]


def read_record(record: str | bytes) -> Record:
    """Check everything about a record but the legality of its moves."""
    sections = _sections(plain_lines(record))
    if "version" in sections and (version := _value(sections["version"])) != "1":
        raise RecordError(
            sections["version"][0][0],
            f"This Backbone reads records of version 1, not {quoted(version)}.",
        )
    if "game" not in sections:
        raise RecordError(1, "The record has no “game:” line.")
    with _blaming(sections["game"][0][0]):
        variant = find_variant(_value(sections["game"]))
    rules = _rules(variant, sections.get("options", []))
    number = None
    if "deal" in sections and "pack" in sections:
        line = max(sections["deal"][0][0], sections["pack"][0][0])
        raise RecordError(line, "A record has either “deal:” or “pack:”, not both.")
    if "deal" in sections:
        with _blaming(sections["deal"][0][0]):
            number = deal_number(_value(sections["deal"]))
        pack = shuffled_pack(rules, number)
    elif "pack" in sections:
        cards = _items(_spaced_cards(sections["pack"]), Card.parse, "cards")
        with _blaming(sections["pack"][0][0]):
            pack = checked_pack(rules, (card for _, card in cards))
    else:
        raise RecordError(sections["game"][0][0], "The record has no “deal:” or “pack:” line.")
    moves = _items(_spaced_moves(sections.get("moves", [])), Move.parse, "moves")
    return Record(variant, rules, pack, number, moves)


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except ValueError as error:
        raise RecordError(line, str(error)) from None


def _sections(lines: list[str]) -> dict[str, Lines]:
    """Each key's text, line by line. A line without a key continues the one above."""
    sections: dict[str, Lines] = {}
    current: Lines | None = None
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        if match := _KEY_LINE.fullmatch(line):
            key = match[1].lower()
            if key not in _KEYS:
                known = listed(f"{key}:" for key in _KEYS)
                raise RecordError(number, f"{quoted(key + ':')} is not one of {known}")
            if key in sections:
                raise RecordError(number, f"There is a second “{key}:” line.")
            current = sections[key] = [(number, match[2])]
        elif current is not None:
            current.append((number, line))
        elif _is_misplaced(line):
            raise RecordError(number, f"{quoted(line)} needs “moves:” or “options:” before it.")
    return sections


def _is_misplaced(title: str) -> bool:
    """Whether a line above the header is moves or options, which must not be skipped."""
    start = title[:200]
    has_moves = re.search("[a-z]", start, re.IGNORECASE) and _MOVE_LIKE.fullmatch(start)
    return bool(has_moves or re.search(r"\w ?= ?\w", start))


def _value(section: Lines) -> str:
    filled = [(number, text) for number, text in section if text]
    if len(filled) > 1:
        number, text = filled[1]
        raise RecordError(number, f"{quoted(text)} is not understood: moves go under “moves:”.")
    return filled[0][1] if filled else ""


def _rules(variant: Variant, section: Lines) -> Rules:
    words: list[str] = []
    for number, text in section:
        if more := re.findall(r"[^ ,;]+", re.sub(" ?= ?", "=", text)):
            words += more
            with _blaming(number):
                variant.rules(split_options(words))
    return variant.rules(split_options(words))


def _spaced_cards(section: Lines) -> Lines:
    suit_apart = re.compile(r"(?<=[0-9ATJQK]) (?=[♣♠♥♦♧♤♡♢❤]|[CSHD]\b)", re.IGNORECASE)
    return [(number, suit_apart.sub("", text)) for number, text in section]


def _spaced_moves(section: Lines) -> Lines:
    lines: Lines = []
    for number, text in section:
        text = re.sub(r" ?-+>? ?", "-", re.sub(r"^[-*•] ", "", text))
        if lines and re.search(r"(?<![\w-])\w{1,3}-$", lines[-1][1][-6:]):  # wrapped at the dash
            earlier, start = lines.pop()
            before, _, half = start.rpartition(" ")
            lines.append((earlier, before))
            text = half + text
        lines.append((number, text))
    return lines


def _items(section: Lines, parse: Callable[[str], T], noun: str) -> list[tuple[int, T]]:
    """The cards or moves of a section, each with its line, and without commas or numbering."""
    items: list[tuple[int, T]] = []
    label = 0
    for number, text in section:
        words = re.findall(r"[^ ,;]+", _NUMBERING.sub(" ", text).removesuffix("."))
        with _blaming(number):
            for at, word in enumerate(words):
                # A bare number counts as numbering only in sequence, so "draw 3" is refused.
                starts_line = at == 0 and word == str(label + 1)
                if at + 1 < len(words) and (starts_line or word == str(len(items) + 1)):
                    label = int(word)
                elif len(items) == MAX_MOVES:
                    raise RecordError(
                        number, f"The record has over {MAX_MOVES:,} {noun}, the limit."
                    )
                else:
                    items.append((number, parse(word)))
    return items
