"""What the engine raises, and the wording that its messages share."""

from collections.abc import Iterable


class IllegalMove(ValueError):
    """A move that the rules refuse. The message names the rule."""


class MalformedMove(IllegalMove):
    """Text that isn't a move at all."""


class SetupError(ValueError):
    """An unknown game, option, deal number or pack."""


class RecordError(ValueError):
    """A record that can't be read, with the `line` (from 1) and the `cause`."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


def quoted(value: object) -> str:
    """A user's input, short and printable enough to stand in a message."""
    too_long = isinstance(value, int) and value.bit_length() > 4096  # str() refuses these
    text = "a huge number" if too_long else str(value)
    shown = "".join(c if c.isprintable() else "?" for c in text[:40])
    return f"“{shown}{'…' if len(text) > 40 else ''}”"


def listed(words: Iterable[str], joiner: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    *first, last = words
    return f"{', '.join(first)} {joiner} {last}" if first else last
