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
    def because(cls, cause: FaultCode, **parts: object) -> Self:
        return cls.from_fault(Fault(cause, parts))


class InputError(FaultError, ValueError):
    """Input that is refused."""


class IllegalMove(InputError):
    """A move that the rules refuse. The message names the rule."""


class MalformedMove(IllegalMove):
    """Text that isn't a move at all."""


class SetupError(InputError):
    """An unknown game, option, deal number or pack."""


class RecordError(ValueError):
    """A record that can't be read, with the `line` (from 1) and the `cause`."""

    def __init__(self, line: int, cause: str | Fault) -> None:
        self.line = line
        self.fault = cause if isinstance(cause, Fault) else None
        self.cause = to_english(cause)
        super().__init__(line, self.cause)

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


def to_english(part: object) -> str:
    match part:
        case Fault(cause, parts):
            texts = {name: p if type(p) is int else to_english(p) for name, p in parts.items()}
            return str(cause.value).format_map(texts)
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
