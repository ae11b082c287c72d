"""Two surveys of the same deals, side by side."""

import math
from collections import Counter
from dataclasses import dataclass

from backbone.survey.summary import Z_95, Summary

_UNKNOWN = "unknown"
_WON = ("won", "winnable")


@dataclass(frozen=True)
class Comparison:
    """Who won each of the deals that two surveys share. `compare` makes it.

    >>> quitter = survey("fort", "1-2", player=lambda game: None, jobs=1)
    >>> found = compare(quitter, quitter)
    >>> found.both, found.first_only, found.neither
    (0, (), 2)

    `both` and `neither` are counts, but `first_only` and `second_only` list deals.
    """

    both: int
    first_only: tuple[int, ...]
    second_only: tuple[int, ...]
    neither: int
    unknown: int
    """Deals that either survey left unknown. They are in none of the four above."""
    difference: float
    """The first's win rate less the second's."""
    low: float
    high: float
    """The 95% interval of the difference. Each end counts the unknowns against itself."""


def compare(first: Summary, second: Summary) -> Comparison:
    """Compare two surveys deal by deal, which tells players apart sooner than their rates do.

    >>> solver = survey("fort", "1-3", nodes=100_000, jobs=1)
    >>> quitter = survey("fort", "2-9", player=lambda game: None, jobs=1)
    >>> compare(solver, quitter).first_only
    (2, 3)

    Only the deals that both have count. Raises ValueError if there is none.
    """
    if not (isinstance(first, Summary) and isinstance(second, Summary)):
        raise TypeError("compare takes two of the summaries that survey returns.")
    pairs: Counter[tuple[bool | None, bool | None]] = Counter()
    only: dict[tuple[bool | None, bool | None], list[int]] = {(True, False): [], (False, True): []}
    for deal, verdict in first.results.items():
        if other := second.results.get(deal):
            pair = _is_won(verdict), _is_won(other)
            pairs[pair] += 1
            if pair in only:
                only[pair].append(deal)
    if not pairs:
        raise ValueError("These two surveys have no deal in common.")
    decided = sum(count for pair, count in pairs.items() if None not in pair)
    return Comparison(
        pairs[True, True],
        tuple(only[True, False]),
        tuple(only[False, True]),
        pairs[False, False],
        pairs.total() - decided,
        sum(count * (bool(a) - bool(b)) for (a, b), count in pairs.items()) / pairs.total(),
        _difference_low(pairs),
        -_difference_low(Counter({(b, a): count for (a, b), count in pairs.items()})),
    )


def _is_won(verdict: str) -> bool | None:
    return None if verdict == _UNKNOWN else verdict in _WON


def _difference_low(pairs: Counter[tuple[bool | None, bool | None]]) -> float:
    """The lower end of Agresti and Min's interval, which adds half a deal to each outcome."""
    ahead = pairs[True, False] + 0.5
    behind = sum(count for (a, b), count in pairs.items() if not a and b is not False) + 0.5
    deals = pairs.total() + 2
    spread = math.sqrt(ahead + behind - (ahead - behind) ** 2 / deals)
    return max((ahead - behind - Z_95 * spread) / deals, -1.0)
