"""What the commands share: their arguments, and reading a game from them."""

import json
import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from backbone.cli.streams import printable
from backbone.engine import Game, SetupError, find_variant
from backbone.engine.options import format_options, split_options
from backbone.engine.record_text import MAX_BYTES

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's id or name.")]
GameOrRecord = Annotated[
    str,
    typer.Argument(
        metavar="GAME|RECORD", help="A game, or a record's path (- for standard input)."
    ),
]
DealNumber = Annotated[str | None, typer.Argument(metavar="DEAL", help="A deal number.")]
RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a rule, like redeals=2. Repeatable."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

alert_hooks: list[Callable[[str], None]] = []


class BadInput(Exception):
    """Reported in one sentence, with exit code 2."""


class Failure(Exception):
    """The request was valid, but the system failed. One sentence, with exit code 1."""


def tell(text: str, style: str = "") -> None:
    """Write a line to standard error. It may hold a user's text."""
    if style:
        from backbone.cli.console import err

        err.print(printable(text), style=style, soft_wrap=True)
    else:
        print(printable(text), file=sys.stderr)


def alert(text: str) -> None:
    """Tell of trouble that must be seen even where there is no terminal."""
    tell(text)
    for hook in alert_hooks:
        hook(printable(text))


def rule_options(words: list[str] | None) -> dict[str, str]:
    return split_options(words or [])


def check_positive(flag: str, value: float | None) -> None:
    if value is not None and not 0 < value < math.inf:
        raise BadInput(f"{flag} must be a number above zero, not {value}.")


def load_game(source: str, deal: str | None, settings: list[str] | None) -> Game:
    """The game that `GAME DEAL` or a record's path names."""
    if deal is not None:
        options = find_variant(source).rules(rule_options(settings)).options
        return Game.deal(source, deal, **options)
    record = _read_record(source)
    if settings:
        raise BadInput("--set can't change a record's rules: edit its “options:” line.")
    return Game.from_record(record)


def _read_record(source: str) -> bytes:
    try:
        return read_file(source, MAX_BYTES)
    except BadInput as unreadable:
        try:
            raise BadInput(f"Give a deal number too, as in: {find_variant(source).id} 1") from None
        except SetupError as no_game:
            is_path = source == "-" or set(source) & set("./\\")
            raise BadInput(str(unreadable if is_path else no_game)) from None


def read_file(source: str, limit: int) -> bytes:
    """A file, or standard input for "-", as far as a byte past the limit."""
    try:
        if source != "-":
            with Path(source).open("rb") as file:
                return file.read(limit + 1)
        if not sys.stdin:
            raise BadInput("Can't read standard input, as it is closed.")
        return sys.stdin.buffer.read(limit + 1)
    except OSError as error:
        name = "standard input" if source == "-" else source
        raise BadInput(f"Can't read {name}: {error.strerror}.") from None


def game_title(game: Game) -> str:
    rules = f" ({format_options(game.options)})" if game.options else ""
    origin = "from a pack" if game.pack else "from a position"
    deal = f"deal {game.deal_number}" if game.deal_number else origin
    return f"{game.variant.name}{rules}, {deal}"


def game_fields(game: Game) -> dict[str, object]:
    return {"game": game.id, "deal": game.deal_number, "options": game.options}


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
