"""What the engine raises, in the library's English."""

from collections.abc import Iterable
from typing import Self

from backbone.engine.faults import AllOf, AnyOf, Fault, FaultCode


class FaultError(Exception):
    """An error whose `fault` has its cause as data, unless it was raised with bare text."""

    fault: Fault | None = None

    @classmethod
    def from_fault(cls, fault: Fault) -> Self:
        error = cls(to_english(fault))
        error.fault = fault
        return error

    @classmethod
    def because(cls, code: FaultCode, **parts: object) -> Self:
        return cls.from_fault(Fault(code, parts))


class InputError(FaultError, ValueError):
    """Input that is refused."""


class IllegalMove(InputError):
    """A move that the rules refuse. The message names the rule.

    >>> Game.deal("braid", 7).play("b-h1")
    Traceback (most recent call last):
    backbone.engine.errors.IllegalMove: The braid's top card plays only to a foundation.
    """


class MalformedMove(IllegalMove):
    """Text that isn't a move at all. `except IllegalMove` catches this too.

    >>> Move.parse("shuffle")
    Traceback (most recent call last):
    backbone.engine.errors.MalformedMove: “shuffle” is not a move: ...
    """


class SetupError(InputError):
    """A bad game, option, deal number, card or pack, or an unknown card where all are needed.

    >>> Game.deal("braid", 7, redeals=9)
    Traceback (most recent call last):
    backbone.engine.errors.SetupError: The option redeals must be a whole number from 0 to 4, ...
    """


class RecordError(ValueError):
    r"""A record that can't be read, with the `line` (from 1) and the `cause`.

    >>> try:
    ...     Game.from_record("game: braid\ndeal: 7\nmoves: redeal")
    ... except RecordError as error:
    ...     print(error.line, error.cause)
    3 Move 1, redeal, is not legal. A redeal comes only once the stock is empty.

    An illegal move in a record raises this, not IllegalMove.
    """

    def __init__(self, line: int, cause: str | Fault) -> None:
        self.line = line
        self.fault = cause if isinstance(cause, Fault) else None
        self.cause = to_english(cause)
        super().__init__(line, self.cause)

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


def to_english(part: object) -> str:
    match part:
        case Fault(code, parts):
            texts = {name: p if type(p) is int else to_english(p) for name, p in parts.items()}
            return str(code.value).format_map(texts)
        case AnyOf() | AllOf():
            return join_words(map(to_english, part), "or" if isinstance(part, AnyOf) else "and")
    return str(getattr(part, "in_a_sentence", part))


def excerpt(value: object) -> str:
    """A user's input, short and printable enough to stand in a message."""
    too_long = isinstance(value, int) and value.bit_length() > 4096  # str() refuses these
    text = "a huge number" if too_long else str(value)
    return "".join(c if c.isprintable() else "?" for c in text[:40]) + "…" * (len(text) > 40)


def quoted(value: object) -> str:
    return f"“{excerpt(value)}”"


def join_words(words: Iterable[str], joiner: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    *first, last = words
    return f"{', '.join(first)} {joiner} {last}" if first else last
