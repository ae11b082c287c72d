"""A survey's counts, and the win rate that they support."""

import math
from collections.abc import Mapping
from dataclasses import InitVar, dataclass

Z_95 = 1.959963984540054


@dataclass(frozen=True)
class Summary:
    """How many of the deals asked for were won, lost and left unknown.

    >>> summary = Summary(won=60, lost=30, unknown=10)
    >>> summary.rate, round(summary.low, 2), round(summary.high, 2)
    (0.6, 0.5, 0.78)

    A deal that any player but the solver has lost may still be winnable.
    """

    won: int
    lost: int
    unknown: int
    _results: InitVar[Mapping[int, str] | None] = None

    def __post_init__(self, _results: Mapping[int, str] | None) -> None:
        vars(self)["_verdicts"] = {} if _results is None else _results

    @property
    def results(self) -> Mapping[int, str]:
        """Each deal's verdict, in the order of the deals. The keys are numbers, not text.

        >>> survey("fort", "1-2", nodes=100_000, jobs=1).results
        {1: 'winnable', 2: 'winnable'}
        """
        verdicts: Mapping[int, str] = vars(self)["_verdicts"]
        return verdicts

    @property
    def deals(self) -> int:
        """How many deals there were, the unknown ones included.

        >>> Summary(60, 30, 10).deals
        100
        """
        return self.won + self.lost + self.unknown

    @property
    def rate(self) -> float:
        """The fraction of all the deals that were won. An unknown deal counts as not won.

        >>> Summary(60, 30, 10).rate
        0.6
        """
        return self.won / self.deals if self.deals else 0.0

    @property
    def low(self) -> float:
        """The lower end of the 95% Wilson interval, if every unknown is a loss.

        >>> round(Summary(20, 0, 0).low, 3)
        0.839
        """
        return _wilson_low(self.won, self.deals)

    @property
    def high(self) -> float:
        """The upper end of the 95% Wilson interval, if every unknown is a win.

        >>> Summary(0, 0, 20).high
        1.0
        """
        return 1 - _wilson_low(self.lost, self.deals)


def figures(summary: Summary) -> dict[str, float]:
    names = ("deals", "won", "lost", "unknown", "rate", "low", "high")
    return {name: getattr(summary, name) for name in names}


def percent(fraction: float) -> str:
    """A percentage with enough decimals that only all is 100% and only none is 0%."""
    if fraction in (0, 1):
        return f"{fraction:.0%}"
    decimals = max(1, math.ceil(-math.log10(min(fraction, 1 - fraction)) - 2.001))
    return f"{fraction:.{decimals}%}"


def interval(summary: Summary) -> str:
    return f"{percent(summary.low)} to {percent(summary.high)}"


def _wilson_low(hits: int, trials: int) -> float:
    if not hits:
        return 0.0
    margin = Z_95 * math.sqrt(hits * (trials - hits) / trials + Z_95**2 / 4)
    return (hits + Z_95**2 / 2 - margin) / (trials + Z_95**2)
