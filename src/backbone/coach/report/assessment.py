"""What the coach makes of a game's choices, as data that is sent and stored without the solver."""

from typing import Annotated

from msgspec import Meta, Struct

FEW_CHOICES = 10

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_Name = Annotated[str, Meta(max_length=100)]
_Chance = Annotated[float, Meta(ge=0, le=1)]


class KeyChoice(Struct, frozen=True, omit_defaults=True):
    """A move that was clearly worse than the best, or clearly better than the tempting one."""

    count: _Count  # of the moves before it
    is_found: bool
    other: _Name  # the tempting move if the choice was found, and else the better one
    chances: tuple[_Chance, _Chance]  # after the better of the two moves, and after the worse
    maxim: _Name = ""  # the one that tells them apart, if any does

    @property
    def gap(self) -> float:
        """How much of the chance of winning hung on it."""
        return self.chances[0] - self.chances[1]


class Breach(Struct, frozen=True):
    """The costly moves of one game that went against one maxim."""

    moves: _Count
    loss: Annotated[float, Meta(ge=0, le=1e6)]  # that keeping to it would have saved


class Assessment(Struct, frozen=True):
    """All that is kept of one game's choices."""

    accuracy: Annotated[float, Meta(ge=0, le=100)] | None  # None with no real choice
    choices: _Count  # the real ones, on which the accuracy rests
    helped: _Count  # the moves that were left out as not the player's own
    key_choices: Annotated[tuple[KeyChoice, ...], Meta(max_length=100)]  # in the order of play
    breaches: dict[_Name, Breach]  # by maxim
    slips: _Count = 0  # the costly moves that are no key choice

    @property
    def has_enough_choices(self) -> bool:
        """Whether the accuracy says anything of the player. One blunder can end a game early."""
        return self.choices >= FEW_CHOICES or any(not it.is_found for it in self.key_choices)
