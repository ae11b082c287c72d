"""Rule options: their ranges, and reading them from text."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral

from backbone.engine.errors import SetupError, excerpt
from backbone.engine.faults import AllOf, Refusal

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
        cause = Refusal.NOT_A_SWITCH if self.is_switch else Refusal.OUT_OF_RANGE
        raise SetupError.because(
            cause, option=self.name, low=self.low, high=self.high, text=excerpt(value)
        )


def redeals(default: int) -> Option:
    return Option("redeals", "Redeals", default, 0, 4)


def take_back(default: bool) -> Option:
    return Option("take_back", "Foundation cards may be taken back", default)


def check_options(known: Iterable[Option], given: Mapping[str, object]) -> dict[str, int]:
    by_name = {option.name: option for option in known}
    checked = {}
    for name, value in given.items():
        if name not in by_name:
            near = difflib.get_close_matches(excerpt(name), by_name, 1)
            cause = Refusal.MISSPELT_OPTION if near else Refusal.NO_SUCH_OPTION
            raise SetupError.because(
                cause, text=excerpt(name), guess="".join(near), options=AllOf(by_name)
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
            raise SetupError.because(Refusal.NOT_AN_OPTION, text=excerpt(word))
        if name in options:
            raise SetupError.because(Refusal.OPTION_TWICE, text=excerpt(name))
        options[name] = value
    return options


def format_options(options: Options) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in options.items())
