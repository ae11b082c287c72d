"""What each network that plays is trained on, and for how long."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from backbone.engine import CATALOGUE, Game
from backbone.players.fair.lookahead import SearchLimits

FIRST_DEAL = 2_000_000  # Lower numbers are kept for measurement.


class TrainingPhase(NamedTuple):
    """A stretch of training. Each pair is a first and a last value, with a linear change."""

    games: int
    limits: SearchLimits
    """Of the search that plays the games."""
    learning_rates: tuple[float, float]
    partial_rewards: tuple[float, float]
    """The reward of a near miss, against 1 for a win. A new network never wins, yet must learn."""
    td_lambda: float = 0.7
    """A higher one learns sooner, and a lower one more exactly."""
    no_memory_share: float = 0.0
    """The share of games played without a memory of the stock's order."""


class Curriculum(NamedTuple):
    games: Mapping[str, float]
    """Each game's share. A "?" after its id stands for random options."""
    phases: list[TrainingPhase]
    calibration_games: int = 800
    careless_share: float = 0.0
    """The share of games that the careless player starts."""

    @property
    def family(self) -> str:
        return CATALOGUE[next(iter(self.games))].family

    def deal(self, number: int) -> Game:
        """Choose a game by its share, and deal it. Both depend on the number alone."""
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


_FIRST_PHASE = TrainingPhase(
    3_000, SearchLimits(1, card_penalty=0.05), (0.0015, 0.001), (0.5, 0.5), 0.9
)
_BRAID_LIMITS = SearchLimits(8, card_penalty=0.05)
_WELL_SHALLOW = SearchLimits(2, step_penalty=0.002, card_penalty=0.01)
_WELL_DEEP = SearchLimits(2, horizon=4, followed=2, step_penalty=0.002, turn_penalty=0.015)
_WELL_WIDE = SearchLimits(8, horizon=6, followed=3, turn_penalty=0.05)

CURRICULA = {
    "backbone": Curriculum(
        {
            "backbone-one-pass": 70,
            "backbone-strict": 9,
            "backbone-plus": 9,
            "backbone": 4,
            "backbone?": 8,
        },
        [
            _FIRST_PHASE,
            TrainingPhase(
                190_000, SearchLimits(5, card_penalty=0.01), (0.0008, 0.0002), (0.5, 0.25), 0.8
            ),
            TrainingPhase(
                90_000, SearchLimits(6, card_penalty=0.005), (0.0002, 0.000005), (0.25, 0.05)
            ),
            TrainingPhase(
                480_000,
                SearchLimits(30, card_penalty=0.002),
                (0.0005, 0.000005),
                (0.04, 0.03),
                no_memory_share=0.5,
            ),
        ],
    ),
    "braid": Curriculum(
        {
            "braid": 22,
            "long-braid": 45,
            "fort": 9,
            "big-braid": 2,
            "braid redeals=1": 5,
            "fort redeals=1": 6,
            "braid?": 5,
            "fort?": 6,
        },
        [
            _FIRST_PHASE,
            TrainingPhase(24_000, _BRAID_LIMITS, (0.0007, 0.00002), (0.5, 0.05), 0.85),
            TrainingPhase(
                100_000, _BRAID_LIMITS, (0.0008, 0.00001), (0.05, 0.05), 0.8, no_memory_share=1
            ),
            TrainingPhase(
                216_000, _BRAID_LIMITS, (0.0006, 0.000005), (0.05, 0.02), no_memory_share=0.85
            ),
        ],
        calibration_games=700,
        careless_share=0.15,
    ),
    "casket": Curriculum(
        {"casket": 85, "casket?": 15},
        [
            _FIRST_PHASE,
            TrainingPhase(
                20_000,
                SearchLimits(1, step_penalty=0.01, card_penalty=0.03),
                (0.001, 0.0004),
                (0.5, 0.3),
                0.8,
            ),
            TrainingPhase(
                14_000,
                SearchLimits(4, step_penalty=0.02, card_penalty=0.02),
                (0.0004, 0.00001),
                (0.3, 0.05),
            ),
        ],
        calibration_games=700,
        careless_share=0.4,
    ),
    "well": Curriculum(
        {"well": 70, "very-well": 20, "well?": 10},
        [
            _FIRST_PHASE,
            TrainingPhase(75_000, _WELL_SHALLOW, (0.001, 0.0004), (0.5, 0.3), 0.8),
            TrainingPhase(105_000, _WELL_DEEP, (0.0004, 0.000005), (0.3, 0.05)),
            TrainingPhase(
                86_400, _WELL_DEEP, (0.0003, 0.000005), (0.15, 0.05), no_memory_share=0.6
            ),
        ],
        calibration_games=900,
        careless_share=0.3,
    ),
    # It starts from Well's other network. A wider search wins 21% of Wells in place of 14%.
    "well-memory": Curriculum(
        {"well": 50, "very-well": 45, "well?": 5},
        [
            TrainingPhase(72_000, _WELL_WIDE, (0.0004, 0.000005), (0.15, 0.05)),
            TrainingPhase(144_000, _WELL_WIDE, (0.0003, 0.000005), (0.15, 0.05)),
        ],
        calibration_games=700,
        careless_share=0.2,
    ),
}
