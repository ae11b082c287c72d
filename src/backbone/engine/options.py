"""Rule options: their ranges, and reading them from text."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral

from backbone.engine.errors import SetupError, listed, quoted

Options = Mapping[str, int]  # a bool is an int

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "1": True} | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@dataclass(frozen=True, slots=True)
class Option:
    """A whole number from `low` to `high`, or a switch if its default is a bool."""

    name: str
    about: str
    default: int
    low: int = 0
    high: int = 1

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def choices(self) -> str:
        return (
            "true or false" if self.is_switch else f"a whole number from {self.low} to {self.high}"
        )

    def check(self, value: object) -> int:
        """The value, given as itself or as text, if it is in range."""
        readable = isinstance(value, str) or (
            isinstance(value, Integral) and abs(int(value)) < 1000
        )
        text = str(value).strip().lower() if readable else ""
        if self.is_switch:
            if text in _SWITCH_WORDS:
                return _SWITCH_WORDS[text]
        elif re.fullmatch("[0-9]{1,4}", text) and self.low <= int(text) <= self.high:
            return int(text)
        raise SetupError(f"The option {self.name} must be {self.choices}, not {quoted(value)}.")


def redeals(default: int) -> Option:
    return Option("redeals", "Redeals", default, 0, 4)


def take_back(default: bool) -> Option:
    return Option("take_back", "Foundation cards may be taken back", default)


def check_options(known: Iterable[Option], given: Mapping[str, object]) -> dict[str, int]:
    by_name = {option.name: option for option in known}
    checked = {}
    for name, value in given.items():
        if name not in by_name:
            near = difflib.get_close_matches(name, by_name, 1)
            guess = f" (did you mean {near[0]}?)" if near else ""
            raise SetupError(
                f"This game has no option {quoted(name)}{guess}: it has {listed(by_name, 'and')}."
            )
        checked[name] = by_name[name].check(value)
    return checked


def split_options(words: Iterable[str]) -> dict[str, str]:
    """Turn words like `redeals=2` into names and their unchecked values."""
    options: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        name = name.strip().lower().replace("-", "_")
        if not equals or not name:
            raise SetupError(f"{quoted(word)} is not an option: write name=value, like redeals=2.")
        if name in options:
            raise SetupError(f"The option {quoted(name)} is given twice.")
        options[name] = value
    return options


def format_options(options: Options) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in options.items())
