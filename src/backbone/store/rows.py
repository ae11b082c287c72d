"""A game as it lies in the database and in a backup, checked before anything trusts it."""

import hashlib
import sqlite3
from typing import Annotated

import msgspec

from backbone.engine import Game
from backbone.engine.options import split_options

Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e11)]
Flag = Annotated[int, msgspec.Meta(ge=0, le=1)]
HelpKinds = Annotated[int, msgspec.Meta(ge=0, le=2**16)]
Text = Annotated[str, msgspec.Meta(max_length=1000)]


class Row(msgspec.Struct):
    """The columns of `games`, but for the `id`, which means nothing on another device."""

    uid: Text | None
    game: Text
    options: Text
    deal: Text | None
    pack: Text | None
    level: Text
    revision: Count
    updated_at: Seconds
    seconds: Seconds
    step: Count
    move_count: Count
    score: Count
    played: Flag
    used_undo: Flag
    help: HelpKinds
    last_winnable: Count | None
    first_unwinnable: Count | None
    win_moves: Count | None
    win_seconds: Seconds | None
    win_undo: Flag | None
    win_help: HelpKinds | None
    steps: str
    settled: Seconds | None
    is_copy: Flag


def checked(row: sqlite3.Row) -> Row | None:
    """None for a row that holds something of the wrong kind."""
    try:
        return msgspec.convert(dict(row), Row)
    except msgspec.ValidationError:
        return None


def dealt(game: str, options: str, deal: str | None, pack: str | None) -> Game:
    """Raises ValueError unless these columns name a deal."""
    rules = split_options(options.split())
    if rules.keys() & {"game", "deal", "pack"}:
        raise ValueError("These are not options.")
    return Game.deal(game, deal, **rules) if deal else Game.from_pack(game, pack or "", **rules)


def cards_key(game: Game) -> str:
    """The same for the same cards under the same rules, whatever name or number dealt them."""
    rules = game.position.rules
    options = sorted((name, int(value)) for name, value in rules.options.items())
    words = repr((rules.family, options, [card.code for card in game.pack]))
    return hashlib.sha256(words.encode()).hexdigest()[:24]


def stored_cards_key(*columns: bytes | None) -> str:
    """`cards_key` for SQL, from a row's game, options, deal and pack."""
    try:
        return cards_key(dealt(*((column or b"").decode() for column in columns)))
    except ValueError:
        return ""
