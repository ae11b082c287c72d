"""A challenge: one player's game, as a link carries it to a friend.

    ?vs&game=braid&deal=7#play=1&name=Anna&time=735&help=0&undo=1&moves=0A1…&check=5f1c0d2e

The query alone names the deal, so a link that is cut short still opens it. No result is stated:
it follows from the moves. docs/developers/daily.md has the format, which must stay readable.
"""

import re
import string
import unicodedata
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from backbone.engine import Game, Move, Position
from backbone.wording import _

MOST_MOVES = 5000
LONGEST_NAME = 30
LONGEST_TIME = 999_999  # seconds
_MARK = "?vs&"  # comes first, so that a link which has lost its fragment is known
_OPENING = "play="
_VERSION = "1"
# Only letters and digits, which no messaging app takes for markup or for the end of a link.
_DIGITS, _CARRY = string.digits + string.ascii_letters[:-1], string.ascii_letters[-1]
_CHECK = re.compile("[0-9a-f]{8}")
_FIELDS = {
    "time": "[0-9]{1,6}",
    "help": "[01]",
    "undo": "[01]",
    "moves": f"[0-9a-zA-Z]{{0,{MOST_MOVES}}}",
}
_JOINER = "\u200d"  # invisible, but part of some emoji


class Challenge(NamedTuple):
    """A game, and what its moves don't tell."""

    game: Game
    name: str
    seconds: int  # 0 if it was not timed
    had_help: bool
    used_undo: bool


class BrokenLink(Exception):
    """A link's game can't be read. The message tells the player what is missing."""


def write_link(challenge: Challenge) -> str:
    """The query and the fragment. A game that is too long for a link gives only its deal."""
    game = challenge.game
    query = urlencode({"game": game.id, "deal": game.deal_number, **game.options}).lower()
    fields = {
        "time": str(min(challenge.seconds, LONGEST_TIME)),
        "help": str(int(challenge.had_help)),
        "undo": str(int(challenge.used_undo)),
        "moves": "".join(map(_encoded, game.positions, game.moves[: MOST_MOVES + 1])),
    }
    if len(fields["moves"]) > MOST_MOVES:
        return f"?{query}"
    name = {"name": clean_name(challenge.name)} if clean_name(challenge.name) else {}
    rest = urlencode(name | fields | {"check": _checksum(game, fields)}, quote_via=quote)
    return f"{_MARK}{query}#{_OPENING}{_VERSION}&{rest}"


def is_challenge(link: str) -> bool:
    """Whether a link carries a game, or did before it was cut short."""
    opening = link.partition("#")[2][: len(_OPENING)]
    return _MARK in link or (bool(opening) and _OPENING.startswith(opening))


def read_link(dealt: Game, link: str) -> Challenge:
    """Replay the game that a link to this deal carries. Raises BrokenLink."""
    if "#" not in link:
        raise BrokenLink(
            _(
                "This link was cut short, so your friend's moves and result are missing. "
                "The deal's number may be cut short too."
            )
        )
    fragment = link.partition("#")[2].replace("&amp;", "&")
    given = dict(parse_qsl(fragment, keep_blank_values=True))
    if given.get("play") not in (None, "", _VERSION):
        raise BrokenLink(_("This link is from a later Backbone. Your friend's game can't be read."))
    # An app may take a full stop or a bracket after the link for part of it.
    if not (check := _CHECK.match(given.get("check", ""))):
        raise BrokenLink(
            _("This link was cut short, so your friend's moves and result are missing.")
        )
    fields = {name: given.get(name, "") for name in _FIELDS}
    game = dealt.up_to(0)
    is_well_formed = all(re.fullmatch(_FIELDS[name], fields[name]) for name in _FIELDS)
    if not (
        is_well_formed and check[0] == _checksum(game, fields) and _replay(game, fields["moves"])
    ):
        raise BrokenLink(_("This link is damaged, so your friend's moves and result are missing."))
    name = clean_name(given.get("name", ""))
    return Challenge(game, name, int(fields["time"]), fields["help"] == "1", fields["undo"] == "1")


def clean_name(text: str) -> str:
    """One short line, without the invisible signs that would turn the words around it about."""
    shown = (
        each
        for each in " ".join(text.split())
        if each == _JOINER or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    return "".join(shown).strip()[:LONGEST_NAME].strip()


def _choices(position: Position) -> list[Move]:
    """In an order that rests on the rules alone, and so is the same in every release."""
    return sorted(position.legal_moves(), key=str)


def _encoded(position: Position, move: Move) -> str:
    carries, digit = divmod(_choices(position).index(move), len(_DIGITS))
    return _CARRY * carries + _DIGITS[digit]


def _numbers(text: str) -> Iterator[int]:
    for carries, digit in re.findall(f"({_CARRY}*+)(.)", text):
        yield len(carries) * len(_DIGITS) + _DIGITS.index(digit)


def _replay(game: Game, text: str) -> bool:
    """Play the moves on, and say whether each was legal."""
    if text.endswith(_CARRY):
        return False
    for number in _numbers(text):
        if game.is_won or number >= len(choices := _choices(game.position)):
            return False
        game.play(choices[number])
    return True


def _checksum(game: Game, fields: dict[str, str]) -> str:
    options = [f"{name}={int(value)}" for name, value in sorted(game.options.items())]
    text = " ".join([game.id, game.deal_number or "", *options, *fields.values()])
    return f"{zlib.crc32(text.encode()):08x}"
