"""The record format: written strictly, read as people type it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from backbone.engine.cards import UNKNOWN, Card
from backbone.engine.catalogue import Variant, find_variant
from backbone.engine.deals import checked_pack, deal_number, pack_of_table, shuffled_pack
from backbone.engine.errors import InputError, RecordError, excerpt
from backbone.engine.faults import Refusal
from backbone.engine.given_position import given_position
from backbone.engine.moves import Move
from backbone.engine.options import Options, format_options, split_options
from backbone.engine.piles import Kind
from backbone.engine.position import Position
from backbone.engine.record_items import MAX_MOVES as MAX_MOVES
from backbone.engine.record_items import Event, errors_at_line, read_cards, read_events
from backbone.engine.record_sections import KEYS, START_KEYS, Lines, single_value, split_sections
from backbone.engine.record_text import plain_lines
from backbone.engine.rules import Rules

Sections = dict[str, Lines]


class ParsedRecord(NamedTuple):
    variant: Variant
    rules: Rules
    start: list[Card] | Position
    deal_number: str | None
    events: list[tuple[int, Event]]  # each with its line


def write_record(
    game_id: str, start: str | Sequence[Card] | Position, options: Options, moves: Sequence[Move]
) -> str:
    """The record of a game that starts from a deal number, a pack or a position."""
    lines = [f"game: {game_id}"]
    if isinstance(start, str):
        lines.append(f"deal: {start}")
    elif isinstance(start, Position):
        lines += _position_lines(start)
    else:
        lines += ["pack:", *_wrapped_lines(start, 13)]
    if options:
        lines.append(f"options: {format_options(options)}")
    return "\n".join([*lines, "moves:", *_wrapped_lines(moves, 12), ""])


def _position_lines(position: Position) -> list[str]:
    rules = position.rules
    # Left out, these would be read as holding other cards than they do.
    needed = {*rules.names(Kind.FOUNDATION)} if rules.foundation_starters() else set()
    lines = [f"round: {position.round}"] if position.round > 1 else []
    lines.append("position:")
    for name, cards in position.piles.items():
        is_implied = set(cards) <= {UNKNOWN} if name == "s" else not cards and name not in needed
        if not is_implied:
            lines.append(f"{name}: " + "\n  ".join(_wrapped_lines(cards, 20)))
    return [line.rstrip() for line in lines]


def _wrapped_lines(items: Sequence[object], width: int) -> list[str]:
    return [" ".join(map(str, items[at : at + width])) for at in range(0, len(items), width)]


def read_record(record: str | bytes) -> ParsedRecord:
    """Check everything about a record but the legality of its moves."""
    sections = split_sections(plain_lines(record))
    line_of = {key: lines[0][0] for key, lines in sections.items()}
    if "version" in sections and (version := single_value(sections["version"])) != "1":
        raise RecordError(line_of["version"], Refusal.OTHER_VERSION.fault(text=excerpt(version)))
    if "game" not in sections:
        raise RecordError(1, Refusal.NO_GAME_LINE.fault())
    with errors_at_line(line_of["game"]):
        variant = find_variant(single_value(sections["game"]))
    rules = _rules(variant, sections.get("options", []))
    number = None
    start: list[Card] | Position
    match [key for key in START_KEYS if key in sections]:
        case []:
            raise RecordError(line_of["game"], Refusal.NO_DEAL_LINE.fault())
        case [one, other, *_]:
            line = max(line_of[one], line_of[other])
            raise RecordError(line, Refusal.DEALT_TWICE.fault(one=one, other=other))
        case ["deal"]:
            with errors_at_line(line_of["deal"]):
                number = deal_number(single_value(sections["deal"]))
            start = shuffled_pack(rules, number)
        case ["pack"]:
            with errors_at_line(line_of["pack"]):
                start = checked_pack(rules, read_cards(sections["pack"]))
        case ["table"]:
            with _errors_at_their_pile(sections, "table"):
                start = pack_of_table(rules, _piles(rules, sections, "table"))
        case _:
            round_number = _round(rules, sections["round"]) if "round" in sections else 1
            with _errors_at_their_pile(sections, "position"):
                start = given_position(rules, _piles(rules, sections, "position"), round_number)
    return ParsedRecord(variant, rules, start, number, read_events(sections.get("moves", [])))


def _rules(variant: Variant, section: Lines) -> Rules:
    words: list[str] = []
    for number, text in section:
        if more := re.findall(r"[^ ,;]+", re.sub(" ?= ?", "=", text)):
            words += more
            with errors_at_line(number):
                variant.rules(split_options(words))
    return variant.rules(split_options(words))


def _round(rules: Rules, section: Lines) -> int:
    text, last = single_value(section), rules.redeals + 1
    if not (re.fullmatch(r"[0-9]{1,2}\.?", text) and 1 <= int(text.rstrip(".")) <= last):
        raise RecordError(section[0][0], Refusal.NO_SUCH_ROUND.fault(text=excerpt(text), last=last))
    return int(text.rstrip("."))


def _piles(rules: Rules, sections: Sections, heading: str) -> dict[str, list[Card]]:
    """The piles listed under `table:` or `position:`."""
    for number, text in sections[heading]:
        if text:
            raise RecordError(number, Refusal.CARDS_WITHOUT_PILE.fault(text=excerpt(text)))
    piles = {}
    for name, lines in sections.items():
        if name in rules.piles:
            # A dash or two is an empty pile, as a position prints one.
            listed = [(number, text) for number, text in lines if text not in ("-", "--")]
            piles[name] = read_cards(listed, may_be_unknown=heading == "position")
        elif name not in KEYS:
            raise RecordError(lines[0][0], Refusal.NO_SUCH_PILE.fault(text=name))
    return piles


@contextmanager
def _errors_at_their_pile(sections: Sections, heading: str) -> Iterator[None]:
    """Blame a fault on the line of the pile that it names, or else on the heading's."""
    try:
        yield
    except InputError as error:
        name = str(error.fault.parts.get("name")) if error.fault else ""
        line = sections.get(name, sections[heading])[0][0]
        raise RecordError(line, error.fault or str(error)) from None
