"""The record format: written strictly, read as people type it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from backbone.engine.cards import Card
from backbone.engine.catalogue import Variant, find_variant
from backbone.engine.deals import checked_pack, deal_number, pack_of_table, shuffled_pack
from backbone.engine.errors import InputError, RecordError, excerpt
from backbone.engine.faults import Refusal
from backbone.engine.moves import Move
from backbone.engine.options import Options, format_options, split_options
from backbone.engine.record_sections import KEYS, Lines, single_value, split_sections
from backbone.engine.record_text import plain_lines
from backbone.engine.rules import Rules

MAX_MOVES = 50_000

_NUMBERING = re.compile(r"(?<![\w-])\(?[0-9]{1,6} ?[.):]")
_SPACE_BEFORE_SUIT = re.compile(r"(?<=[0-9ATJQK]) (?=[♣♠♥♦♧♤♡♢❤]|[CSHD]\b)", re.IGNORECASE)
_HALF_MOVE = re.compile(r"(?<![\w-])\w{1,3}-$")

T = TypeVar("T")


class ParsedRecord(NamedTuple):
    variant: Variant
    rules: Rules
    pack: list[Card]
    deal_number: str | None
    moves: list[tuple[int, Move]]  # each with its line


def write_record(
    game_id: str, deal: str | Sequence[Card], options: Options, moves: Sequence[Move]
) -> str:
    lines = [f"game: {game_id}"]
    lines += [f"deal: {deal}"] if isinstance(deal, str) else ["pack:", *_wrapped_lines(deal, 13)]
    if options:
        lines.append(f"options: {format_options(options)}")
    return "\n".join([*lines, "moves:", *_wrapped_lines(moves, 12), ""])


def _wrapped_lines(items: Sequence[object], width: int) -> list[str]:
    return [" ".join(map(str, items[at : at + width])) for at in range(0, len(items), width)]


def read_record(record: str | bytes) -> ParsedRecord:
    """Check everything about a record but the legality of its moves."""
    sections = split_sections(plain_lines(record))
    starts = {key: lines[0][0] for key, lines in sections.items()}
    if "version" in sections and (version := single_value(sections["version"])) != "1":
        raise RecordError(starts["version"], Refusal.OTHER_VERSION.fault(text=excerpt(version)))
    if "game" not in sections:
        raise RecordError(1, Refusal.NO_GAME_LINE.fault())
    with _errors_at_line(starts["game"]):
        variant = find_variant(single_value(sections["game"]))
    rules = _rules(variant, sections.get("options", []))
    number = None
    match [key for key in ("deal", "pack", "table") if key in sections]:
        case []:
            raise RecordError(starts["game"], Refusal.NO_DEAL_LINE.fault())
        case [one, other, *_]:
            line = max(starts[one], starts[other])
            raise RecordError(line, Refusal.DEALT_TWICE.fault(one=one, other=other))
        case ["deal"]:
            with _errors_at_line(starts["deal"]):
                number = deal_number(single_value(sections["deal"]))
            pack = shuffled_pack(rules, number)
        case ["pack"]:
            with _errors_at_line(starts["pack"]):
                pack = checked_pack(rules, _cards(sections["pack"]))
        case _:
            pack = _table(rules, sections)
    moves = _items(_normalized_moves(sections.get("moves", [])), Move.parse, Refusal.TOO_MANY_MOVES)
    return ParsedRecord(variant, rules, pack, number, moves)


@contextmanager
def _errors_at_line(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise RecordError(line, error.fault or str(error)) from None


def _table(rules: Rules, sections: dict[str, Lines]) -> list[Card]:
    """The pack behind a `table:`. A fault is blamed on the line of its pile."""
    for number, text in sections["table"]:
        if text:
            raise RecordError(number, Refusal.CARDS_WITHOUT_PILE.fault(text=excerpt(text)))
    piles = {name: lines for name, lines in sections.items() if name not in KEYS}
    for name, lines in piles.items():
        if name not in rules.piles:
            raise RecordError(lines[0][0], Refusal.NO_SUCH_PILE.fault(text=name))
    try:
        return pack_of_table(rules, {name: _cards(lines) for name, lines in piles.items()})
    except InputError as error:
        name = str(error.fault.parts.get("name")) if error.fault else ""
        line = piles.get(name, sections["table"])[0][0]
        raise RecordError(line, error.fault or str(error)) from None


def _rules(variant: Variant, section: Lines) -> Rules:
    words: list[str] = []
    for number, text in section:
        if more := re.findall(r"[^ ,;]+", re.sub(" ?= ?", "=", text)):
            words += more
            with _errors_at_line(number):
                variant.rules(split_options(words))
    return variant.rules(split_options(words))


def _cards(section: Lines) -> list[Card]:
    spaced = [(number, _SPACE_BEFORE_SUIT.sub("", text)) for number, text in section]
    return [card for _, card in _items(spaced, Card.parse, Refusal.TOO_MANY_CARDS)]


def _normalized_moves(section: Lines) -> Lines:
    lines: Lines = []
    for number, text in section:
        text = re.sub(r" ?-+>? ?", "-", re.sub(r"^[-*•] ", "", text))
        if lines and (half := _HALF_MOVE.search(lines[-1][1][-6:])):  # wrapped at the dash
            earlier, start = lines.pop()
            lines.append((earlier, start.removesuffix(half[0])))
            text = half[0] + text
        lines.append((number, text))
    return lines


def _items(section: Lines, parse: Callable[[str], T], too_many: Refusal) -> list[tuple[int, T]]:
    """The cards or moves of a section, each with its line, and without commas or numbering."""
    items: list[tuple[int, T]] = []
    label = 0
    for number, text in section:
        words = re.findall(r"[^ ,;]+", _NUMBERING.sub(" ", text).removesuffix("."))
        with _errors_at_line(number):
            for at, word in enumerate(words):
                # A bare number counts as numbering only in sequence, so "draw 3" is refused.
                starts_line = at == 0 and word == str(label + 1)
                if at + 1 < len(words) and (starts_line or word == str(len(items) + 1)):
                    label = int(word)
                elif len(items) == MAX_MOVES:
                    raise RecordError(number, too_many.fault(limit=MAX_MOVES))
                else:
                    items.append((number, parse(word)))
    return items
