"""Splits a record at its `key:` lines, and tells a title from a line that must not be skipped."""

import re
from collections.abc import Collection

from backbone.engine.catalogue import CATALOGUE, is_game_name
from backbone.engine.deals import deal_number
from backbone.engine.errors import RecordError, SetupError, excerpt
from backbone.engine.faults import AnyOf, Refusal

Lines = list[tuple[int, str]]  # each with its number

START_KEYS = ("deal", "pack", "table", "position")  # a record has one of these
KEYS = ("game", *START_KEYS, "round", "options", "moves", "version")

_KEY_LINE = re.compile(r"([^\W\d][\w-]*) ?: ?(.*)")
_PILE = re.compile("[a-z][0-9]{0,2}")
_MOVE_LIKE = re.compile(r"(\W|\d|draw|redeal|[a-z]\d* ?- ?[a-z])+", re.IGNORECASE)
_OPTION_VALUE = re.compile("[0-9]{1,2}|true|false|yes|no|on|off", re.IGNORECASE)
_OPTIONS = {name for variant in CATALOGUE.values() for name in variant.defaults}


def split_sections(lines: list[str]) -> dict[str, Lines]:
    """Each key's text, line by line. A line without a key continues the one above.

    Below `table:` or `position:`, the name of a pile is a key too.
    """
    numbered = [(at, part) for at, line in enumerate(lines, 1) for part in _heading_apart(line)]
    keys = _keys_in_force([line for _, line in numbered])
    sections: dict[str, Lines] = {}
    title: Lines = []
    current = title
    for number, line in numbered:
        if not line or line.startswith("#"):
            continue
        key, text = _key_and_text(line)
        if key in sections:
            raise RecordError(number, Refusal.KEY_TWICE.fault(key=key))
        has_piles = "table" in sections or "position" in sections
        if key in keys or (has_piles and _PILE.fullmatch(key)):
            current = sections[key] = [(number, text)]
        elif key and sections:
            raise _unknown_key(number, key, keys, has_piles)
        else:
            current.append((number, line))
    for number, line in title:
        key, text = _key_and_text(line)
        if key and (_is_misspelt(key, text, keys, sections) or _is_misplaced(text)):
            raise _unknown_key(number, key, keys)
        if _is_misplaced(line):
            raise RecordError(number, Refusal.NEEDS_A_KEY.fault(text=excerpt(line)))
    return sections


def single_value(section: Lines) -> str:
    filled = [(number, text) for number, text in section if text]
    if len(filled) > 1:
        number, text = filled[1]
        raise RecordError(number, Refusal.STRAY_LINE.fault(text=excerpt(text)))
    return filled[0][1] if filled else ""


def _heading_apart(line: str) -> list[str]:
    """The first pile may share the line of `table:` or `position:`."""
    key, text = _key_and_text(line)
    has_pile = key in ("table", "position") and _PILE.fullmatch(_key_and_text(text)[0])
    return [f"{key}:", text] if has_pile else [line]


def _keys_in_force(lines: list[str]) -> tuple[str, ...]:
    """In a record of a deal, "Round: 3" and "Position: 1st" can only be part of a title."""
    found = {_key_and_text(line) for line in lines if ":" in line}
    if ("position", "") in found or not any(key in ("deal", "pack", "table") for key, _ in found):
        return KEYS
    return tuple(key for key in KEYS if key not in ("position", "round"))


def _key_and_text(line: str) -> tuple[str, str]:
    match = _KEY_LINE.fullmatch(line)
    return (match[1].lower(), match[2]) if match else ("", line)


def _unknown_key(
    number: int, key: str, keys: tuple[str, ...], has_piles: bool = False
) -> RecordError:
    if _PILE.fullmatch(key):
        return RecordError(number, Refusal.PILE_WITHOUT_TABLE.fault(key=key))
    known = AnyOf(f"{each}:" for each in keys)
    code = Refusal.NO_SUCH_KEY_OR_PILE if has_piles else Refusal.NO_SUCH_KEY
    return RecordError(number, code.fault(text=excerpt(f"{key}:"), keys=known))


def _one_letter_deletions(word: str) -> set[str]:
    """Two words differ by one typing error if these sets overlap."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


_KEY_BY_DELETION = {deletion: key for key in KEYS for deletion in _one_letter_deletions(key)}


def _is_misspelt(key: str, text: str, keys: tuple[str, ...], given: Collection[str]) -> bool:
    """Whether a line above the header was meant as part of it: `gmae: fort`, not `Name: Oma`."""
    if key in _OPTIONS:
        return bool(_OPTION_VALUE.fullmatch(text))
    meant = {
        _KEY_BY_DELETION[deletion]
        for deletion in _one_letter_deletions(key[:20]) & _KEY_BY_DELETION.keys()
    }.intersection(keys)
    if "game" in meant:
        return "game" not in given or is_game_name(text)
    if meant.intersection(START_KEYS):
        return set(START_KEYS).isdisjoint(given) or _is_deal_number(text)
    return bool(meant)


def _is_deal_number(text: str) -> bool:
    try:
        deal_number(text)
    except SetupError:
        return False
    return True


def _is_misplaced(title: str) -> bool:
    """Whether text above the header is moves or options."""
    start = title[:200]
    has_moves = re.search("[a-z]", start, re.IGNORECASE) and _MOVE_LIKE.fullmatch(start)
    return bool(has_moves or re.search(r"\w ?= ?\w", start))
