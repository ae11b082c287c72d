"""Turns the network's log odds into the chance that the fair player wins.

The network learned from a hastier player, who had no trials and no solver. A logistic fit on the
real players' games makes up the difference. `tools/training/networks/calibrating.py` makes it.
"""

import json
import math
from functools import cache, lru_cache
from importlib import resources
from typing import NamedTuple, TypedDict

from backbone.engine import CATALOGUE, Kind, Position, Rules

FILE = resources.files("backbone.players.fair") / "calibration.json"
STAGES = NO_MEMORY, MEMORY, LAST_PASS, UNSOLVED = "no memory", "memory", "last pass", "unsolved"
_MOST_ODDS, _MOST_PASSES = 16.0, 4
_LEAST = 0.0001  # Only a proof gives 0 or 1.


class Evidence(NamedTuple):
    """The inputs of the fit. Each stage of each network's games has its own weights for them."""

    network: str
    stage: str
    inputs: tuple[float, ...]
    rules: Rules


class Fit(TypedDict):
    """The fit of one stage of one network's games."""

    weights: list[float]
    offsets: dict[str, float]
    """Log odds to add in a standard game, by its id. A network's games are not rated alike."""


def evidence_of(
    network: str, position: Position, odds: float, memory: bool, is_unsolved: bool = False
) -> Evidence:
    """Gather the inputs. `is_unsolved` means that the solver saw every card, and gave up.

    No input jumps at a redeal, as a redeal shows no new card.
    """
    stage = MEMORY if memory else NO_MEMORY if position.redeals_left else LAST_PASS
    stage = UNSOLVED if is_unsolved else stage
    piles, odds = position.piles, min(max(odds, -_MOST_ODDS), _MOST_ODDS)
    drawn = sum(len(piles[name]) for name in position.rules.names(Kind.WASTE))
    undrawn = len(piles["s"]) / max(len(piles["s"]) + drawn, 1)
    passes = min(position.redeals_left + undrawn, _MOST_PASSES) / _MOST_PASSES
    first_round, score = undrawn * (position.round == 1), position.score / position.rules.card_count
    inputs = 1.0, odds, passes, odds * passes, first_round, score
    return Evidence(network, stage, inputs, position.rules)


def calibrated(evidence: Evidence) -> float:
    """Return the chance, which lies strictly between 0 and 1."""
    fit = _stored()[evidence.network][evidence.stage]
    odds = sum(weight * each for weight, each in zip(fit["weights"], evidence.inputs, strict=True))
    odds += fit["offsets"].get(_game_with(evidence.rules), 0)
    return as_estimate(1 / (1 + math.exp(-odds)))


def as_estimate(chance: float) -> float:
    """Round a chance that is not proved, and keep it strictly between 0 and 1."""
    return min(max(round(chance, 4), _LEAST), 1 - _LEAST)


@lru_cache(maxsize=64)
def _game_with(rules: Rules) -> str:
    return next((game.id for game in CATALOGUE.values() if game.rules() == rules), "")


@cache
def _stored() -> dict[str, dict[str, Fit]]:
    return dict(json.loads(FILE.read_bytes()))
