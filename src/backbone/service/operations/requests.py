"""The parts that several operations' requests share, with their limits."""

from typing import Annotated

from msgspec import Meta, Struct

from backbone.engine import Rules, Variant, find_variant
from backbone.engine.record import MAX_MOVES

Text = Annotated[str, Meta(max_length=200)]
Whole = Annotated[int, Meta(ge=0, le=2**53)]
MoveCount = Annotated[int, Meta(ge=0, le=MAX_MOVES)]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]
OptionValues = Annotated[dict[Text, Text | bool | int], Meta(max_length=20)]


class Request(Struct, forbid_unknown_fields=True, frozen=True):
    pass


class Named(Request, frozen=True):
    game: Text


class Choice(Named, frozen=True):
    """A game, and the options in which the player's rules differ from its own."""

    options: OptionValues = {}

    def resolved(self) -> tuple[Variant, Rules]:
        variant = find_variant(self.game)
        return variant, variant.rules(self.options)


class Stored(Request, frozen=True):
    id: Whole


class Moment(Stored, frozen=True):
    """A point in a stored game as the page last saw it, perhaps with a line played on from it."""

    revision: Whole | None = None
    count: MoveCount | None = None  # of the game's own moves; without it, all of them
    line: Annotated[tuple[Text, ...], Meta(max_length=5000)] = ()
