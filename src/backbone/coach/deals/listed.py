"""The graded deals of standard rules, which `tools/data/graded_deals.py` wrote.

A file has a line for each level: its name, its first deal number, and the gaps between the rest.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from importlib.resources import files
from itertools import accumulate, pairwise

from backbone.coach.deals.difficulty import LEVELS
from backbone.engine import CATALOGUE, Rules

FOLDER = files("backbone.coach.deals") / "lists"


@lru_cache
def listed_deals(rules: Rules) -> Mapping[str, tuple[str, ...]]:
    """Return the deal numbers of each level, or nothing if these rules have no list."""
    for variant in CATALOGUE.values():
        path = FOLDER / f"{variant.id}.txt"
        if variant.rules() == rules and path.is_file():
            lines = (line.split() for line in path.read_text(encoding="utf-8").splitlines())
            return {level: tuple(map(str, accumulate(map(int, gaps)))) for level, *gaps in lines}
    return {}


def levels_offered(rules: Rules) -> list[str]:
    """The levels that these rules have. Without a list that isn't known, so any may be sought."""
    listed = listed_deals(rules)
    return [level for level in LEVELS if level in listed or not listed]


def as_text(deals: Mapping[str, Iterable[str]]) -> str:
    """Write a list's file. A level with no deals is left out."""
    lines = []
    for level, numbers in deals.items():
        if gaps := [str(b - a) for a, b in pairwise([0, *sorted(map(int, numbers))])]:
            lines.append(f"{level} {' '.join(gaps)}\n")
    return "".join(lines)
