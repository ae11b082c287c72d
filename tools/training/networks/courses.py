"""What each network is trained on, and for how long."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from backbone.engine import CATALOGUE, Game
from backbone.players.fair.lookahead import Reach

FIRST_DEAL = 2_000_000  # Lower numbers are kept for measurement.


class Term(NamedTuple):
    """A stretch of training. Each pair goes steadily from its first value to its second."""

    games: int
    reach: Reach
    rates: tuple[float, float]
    consolations: tuple[float, float]
    """What a near miss is worth, against 1 for a win. A beginner never wins, yet must learn."""
    trace: float = 0.7
    """The λ of TD(λ). A higher one learns sooner, and a lower one more exactly."""


class Course(NamedTuple):
    games: Mapping[str, float]
    """Each game's share. A "?" after its id stands for random options."""
    terms: list[Term]
    calibration_games: int = 800
    taken_over: float = 0.0
    """The share of games that a careless player starts."""

    def deal(self, number: int) -> Game:
        rng, deal = Random(number), f"ms{number}"  # These are the quickest to shuffle.
        (name,) = rng.choices(list(self.games), list(self.games.values()))
        name, _, setting = name.partition(" ")
        if name.endswith("?"):
            return Game.deal(name[:-1], deal, **_random_options(name[:-1], rng))
        return Game.deal(name, deal, **dict(each.split("=") for each in setting.split()))


def _random_options(name: str, rng: Random) -> dict[str, int]:
    return {
        each.name: rng.random() < 0.5 if each.is_switch else rng.randint(each.low, each.high)
        for each in CATALOGUE[name].rules_class.known_options
    }


_BEGINNING = Term(3_000, Reach(1, eagerness=0.05), (0.0015, 0.001), (0.5, 0.5), trace=0.9)
_WELL_GLANCE = Reach(2, toll=0.002, eagerness=0.01)
_WELL_LOOK = Reach(2, horizon=4, followed=2, toll=0.002, turn_toll=0.015)

COURSES = {
    "backbone": Course(
        {
            "backbone-one-pass": 42,
            "backbone-strict": 22,
            "backbone-plus": 22,
            "backbone": 4,
            "backbone?": 10,
        },
        [
            _BEGINNING,
            Term(190_000, Reach(5, eagerness=0.01), (0.0008, 0.0002), (0.5, 0.25), trace=0.8),
            Term(90_000, Reach(6, eagerness=0.005), (0.0002, 0.000005), (0.25, 0.05)),
        ],
    ),
    "braid": Course(
        {
            "braid": 15,
            "long-braid": 15,
            "fort": 10,
            "big-braid": 5,
            "braid redeals=1": 15,
            "fort redeals=1": 10,
            "braid?": 15,
            "fort?": 15,
        },
        [
            _BEGINNING,
            Term(24_000, Reach(2, eagerness=0.03), (0.0007, 0.00002), (0.5, 0.05), trace=0.85),
        ],
        calibration_games=500,
    ),
    "casket": Course(
        {"casket": 85, "casket?": 15},
        [
            _BEGINNING,
            Term(
                20_000, Reach(1, toll=0.01, eagerness=0.03), (0.001, 0.0004), (0.5, 0.3), trace=0.8
            ),
            Term(14_000, Reach(4, toll=0.02, eagerness=0.02), (0.0004, 0.00001), (0.3, 0.05)),
        ],
        calibration_games=600,
        taken_over=0.4,
    ),
    "well": Course(
        {"well": 70, "very-well": 20, "well?": 10},
        [
            _BEGINNING,
            Term(75_000, _WELL_GLANCE, (0.001, 0.0004), (0.5, 0.3), trace=0.8),
            Term(105_000, _WELL_LOOK, (0.0004, 0.000005), (0.3, 0.05)),
        ],
        calibration_games=1500,
        taken_over=0.3,
    ),
}
